passages:
  arrival:
    title: "Guest directory"
    sentences:
    - "Rooms are ready from 15:00 and must be vacated by 11:00."
    - "For €30 you may keep yours until mid-afternoon, subject to availability."
    - "The porters will look after bags before or after your stay."
    - "On arrival we place a hold of €100 on your card for incidentals."
    - "The lead guest must be at least 21."
  booking:
    title: "Booking conditions"
    sentences:
    - "Flexible reservations may be cancelled without charge until 18:00 on the eve of arrival."
    - "Saver reservations are prepaid and cannot be amended or refunded."
    - "Guests who fail to arrive forfeit the cost of the first night."
    - "Parties needing eight rooms or more are handled by the Groups office."
    - "City tax of €3.20 per adult per night is collected on departure."
  dining:
    title: "Guest directory"
    sentences:
    - "Breakfast is laid out in the Conservatory from 06:30 to 10:00."
    - "Leaving earlier?"
    - "Ask the night before and we will pack you a box."
    - "Dinner is served at Ember, where booking is advised."
    - "Trays can be brought to your room at any hour for a €6 supplement."
    - "Please mention allergies when you order."
  outlets:
    title: "Fact sheet"
    sentences:
    - "The hotel has 142 bedrooms in a converted tobacco warehouse."
    - "Ember, on the seventh floor, specialises in charcoal-grilled seafood and is closed on Mondays."
    - "The Ropewalk Bar has live jazz on Fridays."
    - "Our largest function space, the Harbour Suite, takes 180 for a banquet."
    - "The Chart Room suits board meetings of up to 14."
  spa:
    title: "Spa and pool"
    sentences:
    - "The pool is 18 metres long and heated to 29°C."
    - "Children may swim between 09:00 and 12:00 with a parent."
    - "The gym never closes and opens with your room key."
    - "Robes and towels are provided."
    - "A 50-minute massage is €85."
    - "We advise against the sauna during pregnancy."
  parking:
    title: "Getting here"
    sentences:
    - "Our underground garage costs €24 a night and has a clearance of 2.1 metres."
    - "Electric cars can be plugged in on level minus two."
    - "A shuttle leaves for the airport every 40 minutes."
    - "From the central station, take tram 6 to Customs Quay."
    - "Bicycles are lent to guests free of charge."
  pets:
    title: "FAQ"
    sentences:
    - "Dogs up to 15 kg are welcome in the Courtyard Wing for €20 a night."
    - "They should not be left alone in the room."
    - "Cots are free, and a rollaway bed is €35."
    - "The whole building is smoke-free, and a €250 cleaning charge applies if this is ignored."
  housekeeping:
    title: "Housekeeping standards"
    sentences:
    - "Allow 35 minutes for a departure room and 20 for a stayover."
    - "Bed linen is changed every third day unless the guest asks sooner."
    - "Use pink cloths for toilets and blue for glass."
    - "If a Do Not Disturb sign has hung for a full day, tell the duty manager."
    - "Log dripping taps, dead bulbs and other defects in FixIt."
    - "Valuables left behind go straight to the back-office safe."
  night:
    title: "Front desk runbook"
    sentences:
    - "Start the night audit at 02:30, once the bar has closed its till."
    - "When we are oversold, relocate guests to the Old Mint Inn and pay for their taxi."
    - "Never say a room number aloud; write it on the key wallet."
    - "Receptionists may take up to €75 off a bill to settle a complaint."
    - "If the reservation system fails, work from the printed arrivals list."
  teams:
    title: "Staff handbook: Departments"
    sentences:
    - "The Groups office reports to the director of sales and replies to enquiries within one working day."
    - "Engineering reviews the FixIt queue every two hours."
    - "Uniforms are issued and cleaned by the linen room."
    - "Employees can stay at sister properties for €45 a night after passing probation."
  ticket:
    title: "Ticket 3390"
    sentences:
    - "No hot water on floors 4 and 5 from 06:10 on 8 January."
    - "A circulation pump had seized."
    - "Spare fitted and supply restored by 09:25."
    - "Affected guests were given a complimentary dinner."
    - "A second spare is on order, since we now have none in stock."
  works:
    title: "Heads of department meeting, 3 October"
    sentences:
    - "The Courtyard Wing will close in February for new carpets."
    - "Minibars are being withdrawn because hardly anyone buys from them."
    - "Review scores rose to 8.9, with slow lifts the most common grumble."
    - "Miniature toiletries give way to refillable dispensers once stock runs out."
    - "The chef will circulate festive menus next week."
  weddings:
    title: "Email: Your wedding enquiry"
    sentences:
    - "Thank you for visiting us on Saturday."
    - "Our package is €115 a head and includes a suite for the couple."
    - "You are free to bring your own wine, with corkage at €16 a bottle."
    - "We need final numbers three weeks before the day."
    - "I have pencilled in 14 June for you."
questions:
- ["What time is checkout?", "11:00", [arrival.0]]
- ["How old do I have to be to book a room?", "at least 21", [arrival.4]]
- ["What do I lose if I don't turn up?", "the cost of the first night", [booking.2]]
- ["How much is the city tax?", "€3.20 per adult per night", [booking.4]]
- ["Where is breakfast served?", "the Conservatory", [dining.0]]
- ["What was the building originally?", "tobacco warehouse", [outlets.0]]
- ["when can kids use the pool", "between 09:00 and 12:00", [spa.1]]
- ["We're driving down in a van with a roof box and I'm worried it won't fit, what's the car park height limit?", "2.1 metres", [parking.0]]
- ["Where can I charge my EV?", "level minus two", [parking.1]]
- ["Which tram goes from the central station?", "tram 6", [parking.3]]
- ["What's the fine for having a cigarette in my room?", "€250", [pets.3]]
- ["how often do i get fresh sheets", "every third day", [housekeeping.1]]
- ["How long is allowed for cleaning a departure room?", "35 minutes", [housekeeping.0]]
- ["It's nearly midnight, someone with a confirmed booking has just walked in and we're full, where do I send them?", "the Old Mint Inn", [night.1]]
- ["How much can I discount for an unhappy customer?", "up to €75", [night.3]]
- ["Who washes my work clothes?", "the linen room", [teams.2]]
- ["Why were the showers cold in January?", "A circulation pump had seized", [ticket.0, ticket.1]]
- ["Why are the minibars being withdrawn?", "hardly anyone buys from them", [works.1]]
- ["When is our wedding headcount due?", "three weeks before the day", [weddings.3]]
- ["Can I work out at 3 in the morning?", "yes", [spa.2]]
- ["Can I change the dates on a Saver booking?", "no", [booking.1]]
- ["What kind of food does the dinner restaurant do?", "charcoal-grilled seafood", [dining.3, outlets.1]]
- ["How fast will I hear back from the people who handle a ten-room booking?", "within one working day", [booking.3, teams.0]]
- ["When is the part of the hotel that takes dogs shutting?", "February", [pets.0, works.0]]
- ["How often does anyone check the system where room defects are logged?", "every two hours", [housekeeping.4, teams.1]]
- ["Which costs more per night, the garage or bringing a dog?", "garage", [pets.0, parking.0]]
- ["How much is the airport shuttle?", null, []]
- ["How deep is the pool?", null, []]
- ["What time does the jazz start?", null, []]
- ["How long is staff probation?", null, []]
- ["Where is the nearest pharmacy?", null, []]
- ["Who audits the company's tax returns?", null, []]
