passages:
  visit:
    title: "Plan your visit"
    sentences:
    - "We open Tuesday to Sunday, 10:00 to 17:30."
    - "Last admission is 45 minutes before closing."
    - "Adults pay £14, and anyone in full-time education pays £8."
    - "Under-12s come in free."
    - "On the first Thursday of each month the galleries stay open until 21:00."
    - "Your ticket lets you leave and return on the same day."
  rules:
    title: "Plan your visit"
    sentences:
    - "Rucksacks and suitcases must be left in the basement lockers."
    - "Photography is welcome, but flash is banned because it fades textiles and watercolours."
    - "Sketch in pencil only, please."
    - "Packed lunches may be eaten in the Orchard Room."
    - "Anything you mislay is kept by Visitor Services for eight weeks."
  access:
    title: "Accessibility"
    sentences:
    - "The step-free entrance is on Tanner Street."
    - "Wheelchairs and folding stools can be borrowed without booking."
    - "Assistance dogs are the only animals admitted."
    - "For visitors who find crowds and noise difficult, we run quiet sessions on Sundays before 11:00."
    - "Audio guides come in six languages and include a described tour."
  members:
    title: "Membership FAQ"
    sentences:
    - "A year as a Friend costs £55 and gives unlimited entry."
    - "Friends also save 15% in the shop and café."
    - "Cards are posted within ten working days; until then, show your receipt."
    - "Membership cannot be transferred to someone else."
    - "Previews of each new exhibition are held for Friends in the Lantern Hall."
  hire:
    title: "Venue hire sheet"
    sentences:
    - "The Lantern Hall holds 220 standing and costs £3,200 for an evening."
    - "The Orchard Room, beside the garden door on the ground floor, seats 60."
    - "A 25% deposit secures your date."
    - "Red wine and naked flames are not permitted."
    - "Music must stop by 23:00, as we have residential neighbours."
  schools:
    title: "Information for teachers"
    sentences:
    - "Workshops last 90 minutes and are led by the Learning team."
    - "Bring one adult for every six pupils."
    - "Coaches may drop off in Mill Yard but cannot wait there."
    - "Schools that struggle with transport costs can apply to the Open Doors Fund."
    - "A risk assessment is sent with your confirmation."
  funding:
    title: "Trustees' minutes, 18 February"
    sentences:
    - "Attendance last year reached 186,000, a record."
    - "The Open Doors Fund, which is financed by the annual book sale, has £9,400 left."
    - "The roof repair was deferred because every tender came in over budget."
    - "Trustees approved the purchase of a Roman coin hoard."
    - "The treasurer will bring revised figures in May."
  handling:
    title: "Collections care manual"
    sentences:
    - "Wear nitrile gloves for metalwork and photographs."
    - "Rare books are handled with clean bare hands."
    - "Never lift a vessel by its handle or rim."
    - "Every change of location is recorded in Curio before the end of the day."
    - "If something breaks, leave the pieces where they lie and call the duty conservator."
  climate:
    title: "Collections care manual"
    sentences:
    - "Galleries are maintained at 19°C and 50% relative humidity."
    - "Works on paper are lit at no more than 50 lux and rested after six months on show."
    - "Insect traps are inspected quarterly."
    - "Infested objects are bagged and frozen for a week."
    - "New arrivals wait in the quarantine store until cleared."
  loans:
    title: "Outgoing loan conditions"
    sentences:
    - "Requests shall be addressed to the Registrar at least nine months before the exhibition opens."
    - "The Borrower bears all costs of packing, transport and insurance."
    - "Objects valued above £100,000 travel with a courier from the Museum."
    - "The Museum may recall any item on 14 days' notice if these conditions are breached."
  leak:
    title: "Incident report 31"
    sentences:
    - "On 6 October a night guard found water coming through the ceiling of the Map Gallery."
    - "A gutter had been blocked by a pigeon's nest."
    - "Four charts were dampened and have been dried under blotters; none is permanently marked."
    - "The Map Gallery was shut for 12 days."
    - "Gutters will now be cleared each spring and autumn."
  systems:
    title: "Email: Changes this summer"
    sentences:
    - "Dear colleagues, a few things to note."
    - "The Costume Gallery will be shut for 20 days in July for new lighting."
    - "Curio is now supported by the county archive service, so send faults to them and not to our own IT desk."
    - "The tills go cashless on 1 August."
    - "Volunteers can reclaim bus and train fares up to £9 a day."
  shows:
    title: "What's on"
    sentences:
    - "Salt and Sail, our history of the herring fleet, runs until 2 November."
    - "Its centrepiece is a restored 1890s lifeboat."
    - "It is followed by Small Worlds, a show of dolls' houses lent by private collectors."
    - "Free guided tours leave from the main staircase at 14:00 daily."
questions:
- ["How much is a student ticket?", "£8", [visit.2]]
- ["When is late-night opening?", "the first Thursday of each month", [visit.4]]
- ["where do i put my luggage", "the basement lockers", [rules.0]]
- ["Why is flash banned?", "it fades textiles and watercolours", [rules.1]]
- ["How long do you hold lost property?", "eight weeks", [rules.4]]
- ["My son is autistic and gets overwhelmed in busy places, so when would be the best time to bring him?", "Sundays before 11:00", [access.3]]
- ["How many languages do the audio guides come in?", "six", [access.4]]
- ["What discount do members get on gifts?", "15%", [members.1]]
- ["We're thinking of having our wedding reception with you next June, how much do we pay up front to reserve it?", "25%", [hire.2]]
- ["What supervision ratio do class trips need?", "one adult for every six pupils", [schools.1]]
- ["how many people visited last year", "186,000", [funding.0]]
- ["Why was the roof repair deferred?", "every tender came in over budget", [funding.2]]
- ["Who do I contact if I smash an artefact?", "the duty conservator", [handling.4]]
- ["How do we treat items with moths in them?", "bagged and frozen for a week", [climate.3]]
- ["Who pays for shipping when an object is lent out?", "The Borrower", [loans.1]]
- ["Who discovered the leak?", "a night guard", [leak.0]]
- ["When do we stop accepting notes and coins?", "1 August", [systems.3]]
- ["Which exhibition is about fishing?", "Salt and Sail", [shows.0]]
- ["Where do the guided tours leave from?", "the main staircase", [shows.3]]
- ["Can I pop out for lunch and come back in?", "yes", [visit.5]]
- ["Can I give my membership to my sister?", "no", [members.3]]
- ["How many people fit in the space where members' previews happen?", "220", [members.4, hire.0]]
- ["Which floor is the room for eating our own sandwiches on?", "the ground floor", [rules.3, hire.1]]
- ["Where does the money for helping schools with travel come from?", "the annual book sale", [schools.3, funding.1]]
- ["Who looks after the system in which object moves are logged?", "the county archive service", [handling.3, systems.2]]
- ["Which has the longer closure, the Map Gallery or the Costume Gallery?", "Costume Gallery", [leak.3, systems.1]]
- ["How much does it cost to hire the Orchard Room?", null, []]
- ["Where was the Roman coin hoard found?", null, []]
- ["When does Small Worlds end?", null, []]
- ["What is the charge per pupil for a workshop?", null, []]
- ["What is the staff wifi password?", null, []]
- ["How do I report a sick day?", null, []]
