passages:
  bins:
    title: "Residents' guide: Waste"
    sentences:
    - "Household refuse is collected fortnightly and food caddies weekly."
    - "Containers must be at the kerb by 06:30."
    - "Glass and cans belong in the teal box."
    - "Up to three bulky items, such as furniture or mattresses, can be taken away for £32."
    - "Paint and car batteries are accepted only at the Gallows Lane depot."
  depot:
    title: "Council sites"
    sentences:
    - "The Gallows Lane depot is open from 08:00 to 16:00 and is closed on Wednesdays."
    - "Vans need a permit to enter."
    - "The Corn Exchange, on Sheep Street, seats 220 and has a hearing loop."
    - "The Town Hall front desk takes card payments but no longer handles cash."
  parking:
    title: "Residents' guide: Parking"
    sentences:
    - "A resident's permit is £55 a year for the first vehicle and £110 for a second."
    - "Fully electric cars are exempt from the charge."
    - "Guests can use scratch cards, sold at the library in books of ten."
    - "Penalty notices are halved if settled within 14 days."
    - "Challenges are decided by the Civil Enforcement unit."
  allotments:
    title: "Allotment rules"
    sentences:
    - "A full plot is let at £72 a year, payable each October."
    - "Hens and rabbits may be kept, but cockerels are banned because of the noise."
    - "No structure may exceed 2.1 metres in height."
    - "Produce is for your own household and must not be sold."
    - "A plot left uncultivated for three months is taken back."
    - "New applicants currently wait about two years."
  meetings:
    title: "Standing orders"
    sentences:
    - "Full Council meets on the second Tuesday of each month in the Corn Exchange."
    - "No business may be transacted unless six members are present."
    - "A member of the public may address the meeting for three minutes."
    - "Where votes are equal, the Mayor has the casting vote."
    - "Agendas are published five clear days beforehand."
  spending:
    title: "Financial regulations"
    sentences:
    - "Officers may commit up to £1,500 on their own authority."
    - "Purchases above that sum require three written quotations."
    - "Contracts worth more than £30,000 go to open tender."
    - "Hospitality or gifts offered by a supplier must be declared to the Town Clerk."
    - "Invoices and receipts are retained for seven years."
  minutes:
    title: "Minutes, Amenities Committee, 20 February"
    sentences:
    - "The paddling pool will stay shut this summer owing to a cracked liner."
    - "RESOLVED: to award the Jubilee Park playground refurbishment to Tumblewood Ltd, at £84,000."
    - "Members noted repeated vandalism at the bandstand and asked for a report on lighting."
    - "A request for a skate ramp was deferred until June."
  works:
    title: "Contractor update"
    sentences:
    - "Tumblewood Ltd expects to start on 7 May and needs nine weeks on site."
    - "Greyfen Surfacing has finished the cemetery paths, under budget."
    - "Bridge Street will be closed to traffic for the whole of August, with buses diverted along Priory Road."
    - "Shops there will trade as usual."
  grants:
    title: "Community grants"
    sentences:
    - "Not-for-profit groups based in the parish can bid for up to £2,500."
    - "We do not fund salaries, political activity or events that have already happened."
    - "Forms must be in by 31 January, along with your latest accounts."
    - "The Finance Committee picks the successful bids."
    - "Money unspent after a year has to be returned."
  tree:
    title: "Case 5562"
    sentences:
    - "Caller reports a large branch down across the footpath at Mill Meadow."
    - "Passed to the Green Spaces crew, who cleared it that afternoon."
    - "On inspection the tree has ash dieback and will be felled on 16 October."
    - "Three field maples will be planted in its place."
  contacts:
    title: "Who does what"
    sentences:
    - "The Green Spaces crew is supervised by the head groundskeeper and covers parks, verges and the cemetery."
    - "Civil Enforcement replies to correspondence within 20 working days."
    - "Potholes and street lamps are a matter for the county highways department, not for us."
    - "Stray dogs are picked up by the animal warden."
  market:
    title: "Charter market: Trader information"
    sentences:
    - "The market runs on Thursdays and Saturdays in the Buttercross."
    - "A three-metre pitch is £24 a day, with electricity £4 extra."
    - "First-time traders pay nothing for their opening month."
    - "Anyone selling food needs a hygiene rating of at least 4."
    - "Trading is called off when gusts above 40 mph are forecast."
  hall:
    title: ""
    sentences:
    - "Thank you for your enquiry about the Riverside Pavilion."
    - "The Riverside Pavilion holds 90 people and costs £19 an hour, including the kitchen."
    - "Evening functions must finish by 23:30."
    - "Alcohol may be served if you obtain a temporary event notice."
    - "The caretaker will meet you at the door to let you in."
questions:
- ["How often is my rubbish picked up?", "fortnightly", [bins.0]]
- ["How much to get rid of an old sofa?", "£32", [bins.3]]
- ["where do empty wine bottles go", "the teal box", [bins.2]]
- ["Where can I buy visitor parking vouchers?", "the library", [parking.2]]
- ["Why are cockerels banned on allotments?", "because of the noise", [allotments.1]]
- ["How tall can my shed be?", "2.1 metres", [allotments.2]]
- ["What is the quorum?", "six members", [meetings.1]]
- ["I want to come along and object to the new bus route but have never done this before, so how long do I get to speak?", "three minutes", [meetings.2]]
- ["Who breaks a tie?", "the Mayor", [meetings.3]]
- ["A vendor sent me a hamper. Who should I tell?", "the Town Clerk", [spending.3]]
- ["How long are invoices retained?", "seven years", [spending.4]]
- ["Why can't the kids use the splash pool this year?", "a cracked liner", [minutes.0]]
- ["Which road will buses use while Bridge Street is closed?", "Priory Road", [works.2]]
- ["When is the deadline for funding applications?", "31 January", [grants.2]]
- ["What's the most our charity could be awarded?", "£2,500", [grants.0]]
- ["What is wrong with the tree at Mill Meadow?", "ash dieback", [tree.0, tree.2]]
- ["who fixes holes in the road", "the county highways department", [contacts.2]]
- ["How windy does it have to be to cancel the market?", "gusts above 40 mph", [market.4]]
- ["We're planning a fortieth birthday at the pavilion and have a band booked, so how late can the party go on?", "23:30", [hall.2]]
- ["Can I sell the vegetables I grow?", "no", [allotments.3]]
- ["Is a parking permit free for an EV?", "yes", [parking.0, parking.1]]
- ["Which day is the place that takes old paint shut?", "Wednesdays", [bins.4, depot.0]]
- ["When does the firm redoing the playground begin work?", "7 May", [minutes.1, works.0]]
- ["How soon do the people who rule on parking fine appeals write back?", "within 20 working days", [parking.4, contacts.1]]
- ["Who leads the team that removed the fallen branch?", "the head groundskeeper", [tree.1, contacts.0]]
- ["Which takes more people, the Corn Exchange or the Riverside Pavilion?", "The Corn Exchange", [depot.2, hall.1]]
- ["How much is a parking fine?", null, []]
- ["What time do Full Council meetings start?", null, []]
- ["How big is a full allotment plot?", null, []]
- ["What did the cemetery paths cost?", null, []]
- ["How do I register a birth?", null, []]
- ["Which town are we twinned with?", null, []]
