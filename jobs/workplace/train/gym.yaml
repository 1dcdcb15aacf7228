passages:
  prices:
    title: "Membership options"
    sentences:
    - "Anytime membership is £46 a month and covers both clubs."
    - "Daylight membership is £29 and admits you on weekdays before 16:00."
    - "Everyone pays a one-off £20 joining fee."
    - "Those in full-time education get 25% off with a valid card."
    - "Not ready to commit? A day pass is £11."
  terms:
    title: "Membership agreement"
    sentences:
    - "The Member may terminate by giving one calendar month's written notice."
    - "Membership may be suspended for up to three months in any year, at a holding charge of £7 a month."
    - "That charge is waived on production of a doctor's letter."
    - "Membership is personal and may not be transferred."
    - "Accounts more than 21 days in arrears are passed to Member Accounts, and entry is blocked."
  classes:
    title: "Class FAQ"
    sentences:
    - "Places are released in the app eight days ahead."
    - "You can drop out free of charge until four hours before the start."
    - "Three no-shows in a month cost you your booking rights for a fortnight."
    - "Latecomers are not let in, because missing the warm-up risks injury."
    - "Spin is taught in the Engine Room and yoga in the Loft."
  rooms:
    title: "Club guide"
    sentences:
    - "The Engine Room has 28 bikes and is in the basement."
    - "The Loft is kept at 24 degrees and is a shoe-free space."
    - "Free weights are on the ground floor, with dumbbells up to 50 kg."
    - "The Recovery Suite, behind the café, is open until 20:00."
    - "Drivers get two hours free in the Market Street multi-storey."
  pool:
    title: "Club guide"
    sentences:
    - "Our pool is 20 metres long and 1.3 metres deep throughout."
    - "There is no lifeguard, so under-16s must be with an adult."
    - "Family swimming is on Sundays from 10:00 to 12:00."
    - "Please shower first, and limit sauna sittings to 15 minutes."
    - "The water is tested three times daily by the duty manager."
  lockers:
    title: "House rules"
    sentences:
    - "Lockers take your own padlock and are emptied every night."
    - "Anything we find is held at reception for 28 days, then given to charity."
    - "Towels can be hired for £1.50."
    - "No filming in changing areas."
    - "At busy times, keep to 25 minutes on any cardio machine."
    - "Liquid chalk is fine; powder is not."
  pt:
    title: "Personal training"
    sentences:
    - "A single hour with a trainer is £38, and a block of ten is £330."
    - "Blocks lapse six months after purchase."
    - "Every new member gets a complimentary body composition scan."
    - "If you are coming back from surgery, we recommend the Rebuild programme."
    - "Sports massage is offered in the Recovery Suite."
    - "Outside coaches may not work on the premises."
  ticket:
    title: "Maintenance ticket 2207"
    sentences:
    - "Treadmill 9 stops dead above 12 km/h."
    - "Taken out of use on 3 August."
    - "The engineer from Torque Fitness Services found a worn drive belt."
    - "Part is on back order, expected 22 August."
    - "Repair falls under warranty, so no purchase order is needed."
  opening:
    title: "Staff runbook: Opening up"
    sentences:
    - "Arrive by 05:30; doors open to members at 06:00."
    - "Unset the alarm, then walk every fire exit."
    - "Count the till float, which should be £150."
    - "If the turnstiles are offline, sign people in on the paper register."
    - "The defibrillator hangs beside the water fountain; check that its light is green."
  email:
    title: ""
    sentences:
    - "Dear member, the steam room will be shut from 5 to 19 January for retiling."
    - "To make up for it, you may bring a friend free on any Saturday that month."
    - "We are also launching a running club, which sets off from the front steps on Wednesday evenings."
    - "Thank you for bearing with us."
  contacts:
    title: "Staff runbook: Contacts"
    sentences:
    - "Member Accounts is on extension 214, weekdays only."
    - "Torque Fitness Services must attend within 48 hours under our contract, which is renewed each November."
    - "Shift swaps are approved by the assistant general manager."
    - "Cleaning is done overnight by Brightmop, who also restock the soap."
  programmes:
    title: "Courses this term"
    sentences:
    - "Rebuild lasts twelve weeks and is led by a physiotherapist."
    - "Barbell Basics is a four-week course for people who have never lifted."
    - "Steady Steps improves balance in the over-65s."
    - "A taster session for any course is £6."
    - "The crèche looks after children from six months to five years while you train."
questions:
- ["What does it cost to sign up?", "£20", [prices.2]]
- ["how big is the student discount", "25%", [prices.3]]
- ["How do I quit?", "giving one calendar month's written notice", [terms.0]]
- ["I'm being sent abroad for work and don't want to lose my place, so how long can I freeze for?", "up to three months", [terms.1]]
- ["How far in advance can I book a class?", "eight days", [classes.0]]
- ["Why was I turned away after the session had begun?", "missing the warm-up risks injury", [classes.3]]
- ["Where can I leave my car?", "the Market Street multi-storey", [rooms.4]]
- ["When is family swimming?", "Sundays from 10:00 to 12:00", [pool.2]]
- ["Who tests the pool water?", "the duty manager", [pool.4]]
- ["How long do you keep lost property?", "28 days", [lockers.1]]
- ["How much is towel hire?", "£1.50", [lockers.2]]
- ["When do my prepaid PT sessions expire?", "six months after purchase", [pt.1]]
- ["What was the cause of the running machine fault?", "a worn drive belt", [ticket.0, ticket.2]]
- ["how much cash should be in the drawer first thing", "£150", [opening.2]]
- ["What's the earliest I can come and work out?", "06:00", [opening.0]]
- ["Why is the steam room closing?", "for retiling", [email.0]]
- ["Who do I ask about trading hours with a colleague?", "the assistant general manager", [contacts.2]]
- ["Which course suits a weights beginner?", "Barbell Basics", [programmes.1]]
- ["Where does the running club set off from?", "the front steps", [email.2]]
- ["Can I hand my membership over to my sister?", "no", [terms.3]]
- ["Do you have childcare?", "yes", [programmes.4]]
- ["How warm is the yoga studio?", "24 degrees", [classes.4, rooms.1]]
- ["Who runs the course suggested after an operation?", "a physiotherapist", [pt.3, programmes.0]]
- ["What extension is the team that chases overdue payments on?", "214", [terms.4, contacts.0]]
- ["When does the contract with the firm that looked at treadmill 9 come up for renewal?", "each November", [ticket.2, contacts.1]]
- ["Which costs less, a day pass or a taster session?", "A taster session", [prices.4, programmes.3]]
- ["How warm is the pool?", null, []]
- ["What does a sports massage cost?", null, []]
- ["What is the code for the alarm?", null, []]
- ["How long is a spin class?", null, []]
- ["What's the wifi password?", null, []]
- ["In which year was the company founded?", null, []]
