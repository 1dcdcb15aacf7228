passages:
  bags:
    title: "Travel guide: Baggage"
    sentences:
    - "Every fare includes one cabin bag of up to 8 kg."
    - "Hold luggage is limited to 23 kg a piece, and each kilo beyond that is charged at €12."
    - "Skis, bicycles and surfboards travel for a flat €45 each way."
    - "Spare lithium batteries must stay with you in the cabin."
    - "If a case fails to arrive, the Tracing unit takes over the search."
  checkin:
    title: "Travel guide: At the airport"
    sentences:
    - "Online check-in opens 30 hours before departure."
    - "Bag drop shuts 45 minutes before the flight, and the gate 20 minutes before."
    - "Having a boarding pass printed at the desk costs €15."
    - "Flex passengers may wait in the Halcyon Lounge."
    - "Families with children under five are invited to board first."
  fares:
    title: "Conditions of carriage"
    sentences:
    - "Saver tickets are non-refundable, although dates may be altered for €40 plus any difference in fare."
    - "Flex tickets may be altered or refunded without charge."
    - "No ticket may be transferred to another person."
    - "Spelling errors of up to three characters are corrected free."
    - "Failure to take the outbound flight does not cancel the return."
  delays:
    title: "Conditions of carriage"
    sentences:
    - "Meal vouchers are issued once a delay reaches two hours."
    - "Where an overnight stay becomes necessary and we cannot provide a room, we reimburse accommodation up to €140 a night."
    - "Claims must be lodged within 90 days through the Disruption form."
    - "No compensation is due for weather or air traffic restrictions."
  assistance:
    title: "Special assistance FAQ"
    sentences:
    - "Request a wheelchair at least 48 hours ahead."
    - "Expectant mothers can fly until the end of week 36, with a doctor's letter from week 28."
    - "Children may travel unaccompanied from the age of 14."
    - "Cats and small dogs are welcome in the cabin in a soft-sided carrier."
    - "We no longer sell peanuts, but cannot control what others bring aboard."
  hub:
    title: "Norhaven hub directory"
    sentences:
    - "The Halcyon Lounge is opposite gate B7 and has showers and a quiet room."
    - "The Tracing unit staffs a counter in the arrivals hall until 23:00."
    - "Items left on board are handed to the airport police."
    - "Crew report to the Briefing Centre on level 3."
  loyalty:
    title: "Tailwind Club"
    sentences:
    - "You collect five points for every euro spent."
    - "Silver status starts at 6,000 points and Gold at 15,000."
    - "Points lapse after 18 months without activity."
    - "Up to five relatives can pool their balances in a Household account."
    - "Forgot to give your number? Past flights can be credited for six months."
  fleet:
    title: "Fleet facts"
    sentences:
    - "The Merlin 90 turboprop carries 78 passengers and has no wifi."
    - "The Petrel 300 jet carries 174 and has a power socket at every seat."
    - "Our aircraft are six years old on average."
    - "Heavy maintenance on both types is contracted to Skerry Aerotech."
  route:
    title: "Press release"
    sentences:
    - "From 4 April we will link Norhaven with Isle of Varra three times a week."
    - "The crossing takes 55 minutes."
    - "It will be flown by the Merlin 90, since the island's runway is too short for jets."
    - "One-way fares start at €39."
    - "The Port Selden service ends in March following weak demand."
  crew:
    title: "Cabin crew manual"
    sentences:
    - "Report for duty 75 minutes before departure."
    - "No alcohol may be consumed in the ten hours before reporting."
    - "Minimum rest between duties is twelve hours at home base."
    - "If you are unfit to fly, telephone Crew Control; a text message is not sufficient."
    - "Rosters are published on the 18th for the following month."
    - "Tattoos must be covered while in uniform."
  incident:
    title: "Occurrence report 24-117"
    sentences:
    - "Flight 482 returned to Norhaven shortly after take-off on 6 June."
    - "A gull had been ingested by the left engine."
    - "The first officer made the landing, and none of the 151 passengers was injured."
    - "Four fan blades were replaced, keeping the aircraft out of service for three days."
    - "The Safety Review Board will consider the findings."
  ops:
    title: "Operations meeting notes"
    sentences:
    - "Punctuality in May was 81%, against a target of 85%."
    - "Late catering trucks were the biggest single cause."
    - "The agreement with Skerry Aerotech has been extended to 2031."
    - "The Safety Review Board next sits on 12 July."
    - "Ground Services to order de-icing fluid before September."
  staff:
    title: ""
    sentences:
    - "Dear colleagues, here is a reminder of how concessions work."
    - "After passing probation you can buy standby seats at 90% off."
    - "You may nominate two companions, who get the same rate."
    - "When a flight is nearly full, seats are allocated by length of service."
    - "Concessions are suspended from 20 December to 3 January."
questions:
- ["How heavy can my carry-on be?", "8 kg", [bags.0]]
- ["How much to bring my bike?", "€45 each way", [bags.2]]
- ["where should i pack a power bank", "in the cabin", [bags.3]]
- ["When does online check-in open?", "30 hours before departure", [checkin.0]]
- ["Who gets on the plane before everyone else?", "Families with children under five", [checkin.4]]
- ["Our flight was pushed to the next morning and the desk had closed, so we found our own hotel; how much will you pay back?", "up to €140 a night", [delays.1]]
- ["How late in pregnancy can I travel?", "until the end of week 36", [assistance.1]]
- ["How old must my son be to fly alone?", "14", [assistance.2]]
- ["I think my tablet is still in the seat pocket from last night's flight into Norhaven, so who would have it now?", "the airport police", [hub.2]]
- ["when do my miles expire", "after 18 months without activity", [loyalty.2]]
- ["Which plane lets me charge my laptop?", "The Petrel 300", [fleet.1]]
- ["How long is the flight to Varra?", "55 minutes", [route.0, route.1]]
- ["Why are you dropping Port Selden?", "weak demand", [route.4]]
- ["How do flight attendants call in sick?", "telephone Crew Control", [crew.3]]
- ["What is the minimum rest between duties at home base?", "twelve hours", [crew.2]]
- ["Why did flight 482 turn back?", "A gull had been ingested by the left engine", [incident.0, incident.1]]
- ["What was punctuality in May?", "81%", [ops.0]]
- ["What decides which employee gets the last spare seat?", "length of service", [staff.3]]
- ["How many companions may I nominate?", "two", [staff.2]]
- ["Can I give my booking to a friend?", "no", [fares.2]]
- ["Is my trip home still valid if I miss the first leg?", "yes", [fares.4]]
- ["Where is the lounge for Flex passengers?", "opposite gate B7", [checkin.3, hub.0]]
- ["How late is the team that looks for lost suitcases open?", "until 23:00", [bags.4, hub.1]]
- ["How many seats are on the aircraft used for the Varra route?", "78", [route.2, fleet.0]]
- ["When does the body examining the flight 482 findings meet?", "12 July", [incident.4, ops.3]]
- ["Which costs less, a printed boarding pass or changing the date of a Saver ticket?", "boarding pass", [fares.0, checkin.2]]
- ["What is the fee for taking a cat on board?", null, []]
- ["What perks come with Gold status?", null, []]
- ["On which weekdays do you fly to Varra?", null, []]
- ["How long is staff probation?", null, []]
- ["Who audits the company's accounts?", null, []]
- ["Do you sell gift cards?", null, []]
