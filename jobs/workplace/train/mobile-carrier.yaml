passages:
  plans:
    title: "Price guide: SIM only"
    sentences:
    - "Sprout is £8 a month for 5 GB and rolls on month to month."
    - "Canopy is £19 a month for 80 GB, with a 12-month minimum term."
    - "Both include unlimited UK calls and texts."
    - "Unused data carries forward for one billing cycle and then lapses."
    - "Tethering is allowed on every plan."
    - "Each further line on the same account gets 15% off."
  roaming:
    title: "Help centre"
    sentences:
    - "In our 41 European destinations your allowance works as it does at home, up to a fair-use ceiling of 12 GB."
    - "Elsewhere you will need a Wander Pass, which you can add in the app."
    - "Ships and aircraft are never covered, because they connect through satellite operators."
    - "We stop data automatically once overseas charges hit £45."
  lost:
    title: "Help centre"
    sentences:
    - "If your handset goes missing, bar it straight away from the Security tab of your online account."
    - "Tell us within 24 hours and you won't be liable for more than £100 of unauthorised use."
    - "A replacement SIM is free and arrives in two working days."
    - "Suspected SIM swaps are investigated by the Account Integrity unit."
    - "For an insurance claim after theft, you'll need a crime reference number."
  leaving:
    title: "Terms of service, section 11"
    sentences:
    - "You may end this agreement by giving 30 days' notice."
    - "If you do so during the minimum term, you must pay 80% of the remaining monthly charges."
    - "New customers may withdraw without penalty within 14 days of activation."
    - "To take your number to another provider, text MOVE to 60110."
    - "Prices are revised each April."
    - "Prepaid numbers are reclaimed after 270 days without chargeable activity."
  outage:
    title: "Post-incident review 0931"
    sentences:
    - "Voice and data failed across the Westmoor valley from 06:12 to 11:40 on 9 October."
    - "About 23,000 subscribers were affected."
    - "The cause was a fibre severed by a farm drainage contractor."
    - "Traffic should have moved to the microwave link, but its licence key had expired."
    - "Service was restored by Field Crew North."
    - "Everyone affected will receive a £5 bill credit without having to ask."
  billing:
    title: "Billing FAQ"
    sentences:
    - "Your first bill looks higher because it covers a part month plus a month in advance."
    - "We collect by direct debit ten days after the statement date."
    - "A failed collection adds a £6 fee."
    - "Printed statements cost £1.75 each, though braille and large print are free."
    - "If you are struggling to pay, the Breathing Room team can spread the balance."
  teams:
    title: "Internal directory"
    sentences:
    - "Account Integrity sits in the Dundee contact centre and is staffed round the clock."
    - "Breathing Room takes calls on weekdays from 09:00 to 17:30."
    - "Field Crew North has 14 engineers and reports to the head of network operations."
    - "Accounts of customers who have died are closed by Specialist Care."
    - "Press enquiries go to Corporate Affairs."
  addons:
    title: "Price guide: Extras"
    sentences:
    - "Wander Pass: £7 per day, 2 GB, valid in 90 countries."
    - "Data Boost: £4 for 3 GB, expiring with your current cycle."
    - "Wrist Link shares your number with a smartwatch for £5 a month."
    - "Shell Cover insures against drops and liquid, with an excess of £60 per claim."
  app:
    title: "App 6.2 release notes"
    sentences:
    - "New: install an eSIM by scanning a QR code, with no shop visit."
    - "New: parents can block adult sites under Family Controls."
    - "Fixed: the usage graph counted picture messages twice."
    - "Removed: the home screen widget, which was draining batteries."
    - "Known issue: fingerprint sign-in fails on some tablets."
  ticket:
    title: "Ticket 58214"
    sentences:
    - "Customer reports calls dropping indoors since moving to a stone cottage."
    - "Outdoor signal is fine."
    - "Wi-Fi calling was tried, but the handset is too old to support it."
    - "Second line approved the loan of a HomeCell unit, dispatched 4 November."
    - "Customer would like a call back after 18:00."
  shutdown:
    title: "Customer notice"
    sentences:
    - "We are retiring our 3G network on 31 January."
    - "The freed spectrum will be reused for 5G."
    - "2G stays on for now, so older phones can still call and text."
    - "Customers over 70 whose phone is affected can collect a basic 4G model at no charge from any of our shops."
  hardware:
    title: "Product sheet"
    sentences:
    - "HomeCell plugs into your broadband router and creates a private mobile signal."
    - "It handles eight simultaneous calls and reaches about 25 metres."
    - "A flashing amber light means that it cannot reach our servers."
    - "To restore factory settings, hold the rear button for 20 seconds."
    - "The unit remains our property."
questions:
- ["What happens to gigabytes I don't get through?", "carries forward for one billing cycle", [plans.3]]
- ["What discount do I get for adding my daughter's SIM?", "15%", [plans.5]]
- ["Why isn't my cruise included?", "they connect through satellite operators", [roaming.2]]
- ["How much data can I use in Spain?", "12 GB", [roaming.0]]
- ["where do i block a lost phone", "the Security tab of your online account", [lost.0]]
- ["How long does a replacement SIM take to arrive?", "two working days", [lost.2]]
- ["How do I keep my number when switching networks?", "text MOVE to 60110", [leaving.3]]
- ["How long is the cooling-off period?", "14 days", [leaving.2]]
- ["When do your rates change?", "each April", [leaving.4]]
- ["How many people lost service in Westmoor?", "About 23,000", [outage.0, outage.1]]
- ["Why didn't the backup take over?", "its licence key had expired", [outage.3]]
- ["what's the charge for a bounced payment", "£6", [billing.2]]
- ["How much is a paper bill?", "£1.75", [billing.3]]
- ["My father passed away last month and I'm sorting out his paperwork, so who deals with ending his contract?", "Specialist Care", [teams.3]]
- ["Which extra shares my number with a smartwatch?", "Wrist Link", [addons.2]]
- ["Why has the widget disappeared?", "draining batteries", [app.3]]
- ["When is 3G being switched off?", "31 January", [shutdown.0]]
- ["How do I reset the HomeCell?", "hold the rear button for 20 seconds", [hardware.0, hardware.3]]
- ["Who restored service after the October outage?", "Field Crew North", [outage.0, outage.4]]
- ["Can I use my phone as a hotspot?", "yes", [plans.4]]
- ["Do I have to apply for the outage compensation?", "no", [outage.5]]
- ["What's the daily price of the add-on needed outside Europe?", "£7", [roaming.1, addons.0]]
- ["Where is the team that looks into SIM swaps located?", "the Dundee contact centre", [lost.3, teams.0]]
- ["When can I phone the people who help with arrears?", "weekdays from 09:00 to 17:30", [billing.4, teams.1]]
- ["What's the range of the device lent to the customer in the cottage?", "about 25 metres", [ticket.3, hardware.1]]
- ["Which comes with more data, Sprout or Data Boost?", "Sprout", [plans.0, addons.1]]
- ["What is the monthly premium for Shell Cover?", null, []]
- ["When will the fingerprint sign-in bug be fixed?", null, []]
- ["How much did it cost to repair the severed fibre?", null, []]
- ["What minimum broadband speed does HomeCell need?", null, []]
- ["Which football club do you sponsor?", null, []]
- ["How do I apply for the graduate scheme?", null, []]
