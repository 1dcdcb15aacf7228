passages:
  cover:
    title: "Policy booklet: Levels of cover"
    sentences:
    - "Basic pays only for harm you cause to other people and their property."
    - "Standard adds fire, theft and accidental damage to your own car."
    - "Premier has all of that and includes RoadMate at no extra charge."
    - "Belongings taken from the car are insured up to £300 on Standard and Premier."
    - "No level covers racing or track days."
  excess:
    title: "Policy booklet: What you pay"
    sentences:
    - "The compulsory excess is £250 for each claim."
    - "Drivers under 25 pay a further £200."
    - "We waive both if you are hit by an uninsured motorist and can give us their registration."
    - "Windscreen chips are repaired free, while a full replacement carries an excess of £95."
    - "Glass claims do not affect your no-claims discount."
  accident:
    title: "If you have an accident"
    sentences:
    - "Stop somewhere safe and switch on your hazard lights."
    - "Swap details with the other driver, but do not admit fault."
    - "Tell us within 48 hours, even if you do not plan to claim."
    - "If anyone was hurt, your case goes to the Bodily Injury unit."
    - "Dashcam footage can be uploaded through the app."
  repairs:
    title: "Claims FAQ"
    sentences:
    - "Work done by our approved garages is guaranteed for four years."
    - "While they have your car, you get a small hatchback to use."
    - "You may choose your own repairer, but we will need two written estimates first."
    - "We declare a total loss when repairs would exceed 60% of market value."
    - "If the car is on finance, that settlement goes to the lender first."
  breakdown:
    title: "Optional extras"
    sentences:
    - "RoadMate sends a patrol to breakdowns day or night and allows five call-outs a year."
    - "Bought separately, RoadMate is £64 a year."
    - "KeyGuard, at £22, replaces lost or stolen keys and reprograms the locks."
    - "FuelFix drains and flushes the tank after misfuelling."
    - "Extras end when the main policy does."
  abroad:
    title: ""
    sentences:
    - "Your cover extends to EU countries for up to 90 days in each policy year."
    - "Carry your certificate of insurance with you."
    - "For longer trips, ask the Underwriting team before you set off."
    - "Trailers are covered for liability only, and only while attached."
    - "We cannot supply a courtesy car outside the UK."
  cancel:
    title: "Terms of business"
    sentences:
    - "You have a cooling-off period of 14 days from receiving your documents."
    - "Cancellation after that incurs a fee of £50."
    - "Mid-term amendments, such as a new address or vehicle, cost £18 by phone and nothing online."
    - "Refunds are returned to the original payment card."
    - "Policies renew automatically unless you opt out, and we write to you three weeks beforehand."
  young:
    title: "New driver product sheet"
    sentences:
    - "Customers in their first year on the road must have a DriveSense unit fitted."
    - "It scores speed, braking and cornering on every journey."
    - "Stay above 80 points and your renewal falls by up to a fifth."
    - "There is no curfew."
    - "Tampering with the unit voids the policy."
  devices:
    title: "Supplier review notes"
    sentences:
    - "DriveSense hardware is assembled in Portugal, and failure rates remain low."
    - "Fitting delays in Scotland were put down to a shortage of engineers."
    - "The glass contract expires on 30 June and will go out to tender."
    - "Procurement is to draft the requirements."
    - "Legal expenses cover stays at £29 a year."
  handlers:
    title: "Claims handling manual"
    sentences:
    - "Confirm the caller's identity with postcode and date of birth."
    - "Handlers may authorise payments up to £5,000; anything larger needs a technical lead."
    - "Refer suspected staged collisions to Special Investigations without telling the customer."
    - "A theft claim cannot be opened without a crime reference number."
    - "Stolen vehicles not recovered in 21 days are treated as a total loss."
  teams:
    title: "Claims handling manual"
    sentences:
    - "First Response takes new claims at all hours."
    - "The Bodily Injury unit works from Cardiff and assigns one handler to each case."
    - "Special Investigations aims to give a decision in 15 working days."
    - "Recoveries pursues other insurers for our outlay when the customer was not to blame."
  complaint:
    title: "Complaint C-7714"
    sentences:
    - "Policyholder's premium went from £540 to £810 at renewal with no claims."
    - "Review found that the annual mileage had been keyed as 80,000 instead of 8,000."
    - "Record corrected and difference refunded."
    - "We also sent a £40 voucher by way of apology."
    - "Customer satisfied; closed 11 April."
  billing:
    title: "Email: Your payment didn't go through"
    sentences:
    - "We could not collect this month's instalment."
    - "We will try again in five working days, and you remain insured in the meantime."
    - "If money is tight, our Customer Support Fund team can arrange a payment break."
    - "You can move your collection date under Billing in the app."
    - "Paying monthly carries interest of 19.9% APR."
questions:
- ["My laptop was stolen off the back seat while I was at the gym, how much can I get for it?", "up to £300", [cover.3]]
- ["How much is the compulsory excess?", "£250", [excess.0]]
- ["What's the surcharge on a claim for young motorists?", "£200", [excess.1]]
- ["How soon must I report a crash?", "within 48 hours", [accident.2]]
- ["How can I send you video of the collision?", "through the app", [accident.4]]
- ["How long is work by approved garages guaranteed?", "four years", [repairs.0]]
- ["When is a damaged car written off?", "when repairs would exceed 60% of market value", [repairs.3]]
- ["Who gets the payout if I still owe on the car loan?", "the lender", [repairs.4]]
- ["Which add-on helps if I put petrol in a diesel?", "FuelFix", [breakdown.3]]
- ["how long can i drive in france", "up to 90 days", [abroad.0]]
- ["How long do I have to change my mind?", "14 days", [cancel.0]]
- ["Where do refunds go?", "the original payment card", [cancel.3]]
- ["What does the black box measure?", "speed, braking and cornering", [young.0, young.1]]
- ["Why were fittings delayed in Scotland?", "a shortage of engineers", [devices.1]]
- ["I've got a settlement of about eight thousand pounds ready to go out today, who has to sign it off?", "a technical lead", [handlers.1]]
- ["what security questions do we ask on the phone", "postcode and date of birth", [handlers.0]]
- ["Why did the complainant's price jump?", "the annual mileage had been keyed as 80,000", [complaint.0, complaint.1]]
- ["When will you retry my failed direct debit?", "in five working days", [billing.0, billing.1]]
- ["When does the glass contract expire?", "30 June", [devices.2]]
- ["Will a windscreen claim hurt my bonus?", "no", [excess.4]]
- ["Can I use my local mechanic for the repair?", "yes", [repairs.2]]
- ["How many call-outs do I get with the service bundled into Premier?", "five", [cover.2, breakdown.0]]
- ["Where is the team that takes over when someone is hurt?", "Cardiff", [accident.3, teams.1]]
- ["In which country is the device for first-year drivers made?", "Portugal", [young.0, devices.0]]
- ["How quickly does the team that looks into staged collisions decide?", "15 working days", [handlers.2, teams.2]]
- ["Which is cheaper, KeyGuard or legal expenses cover?", "KeyGuard", [devices.4, breakdown.2]]
- ["How much does FuelFix cost?", null, []]
- ["How long can a payment break last?", null, []]
- ["What is the maximum no-claims discount?", null, []]
- ["How long does it take to fit the DriveSense unit?", null, []]
- ["Which dog breeds does your pet insurance exclude?", null, []]
- ["When was the company founded?", null, []]
