passages:
  rates:
    title: "Hire guide: Prices"
    sentences:
    - "Town bikes are £16 a day or £70 a week."
    - "Electric bikes are £34 a day."
    - "A helmet, lock and map come with every hire."
    - "We place a hold of £120 on your card and lift it when the bike is back."
    - "Overdue returns are charged at £6 for each hour or part of one."
  booking:
    title: "Hire guide: Reservations"
    sentences:
    - "Reservations can be cancelled without penalty until 18:00 on the previous day."
    - "We keep a reserved bike for 75 minutes past the booked time, then release it."
    - "Please bring photo identification."
    - "Rain is not grounds for a refund."
    - "Outings of nine riders or more are arranged by the Groups desk, which can also provide a guide."
  city:
    title: "Fleet sheet: Pedal bikes"
    sentences:
    - "The Sparrow is our step-through town bike, with seven gears and a weight of 15 kg."
    - "The Badger is a mountain bike with front suspension and 29-inch wheels."
    - "The Duet tandem must be reserved by phone, as we own only two."
    - "All frames come in three sizes, and the maximum rider weight is 125 kg."
  electric:
    title: "Fleet sheet: Electric bikes"
    sentences:
    - "The Kestrel weighs 24 kg and covers about 55 miles on one charge."
    - "The Packhorse cargo bike has a front box rated for 80 kg."
    - "Motor assistance cuts out at 15.5 mph."
    - "An empty battery refills in five hours from a household socket."
    - "Riders of electric models must be at least 14."
  trouble:
    title: "Hire guide: On the road"
    sentences:
    - "For a puncture or any other breakdown, ring the number on the handlebar stem."
    - "Our van will come out to you anywhere within 18 miles of the harbour."
    - "Please do not have repairs done elsewhere, as we cannot repay the cost."
    - "In the event of theft, give us the lock key and a police reference number."
    - "Bikes may be taken on trains and on the estuary ferry."
  terms:
    title: "Rental agreement"
    sentences:
    - "The Hirer is liable for loss or damage up to the replacement value of the cycle."
    - "Purchase of the RideEasy waiver limits that liability to £50."
    - "The waiver is void if the cycle was left unlocked."
    - "Riding on the beach is prohibited because salt water corrodes the drivetrain."
    - "Cycles kept overnight shall be stored indoors."
    - "The Hirer shall not lend the cycle to any third party."
  extras:
    title: "Add-ons"
    sentences:
    - "Child seat, for ages one to five: £4 a day."
    - "Pair of waterproof panniers: £3 a day."
    - "Dog trailer, for pets up to 30 kg: £11 a day."
    - "RideEasy waiver: £5 a day."
    - "One-way hire, finishing at a different shop: £14 flat."
  shops:
    title: "Where to find us"
    sentences:
    - "The Harbour shop is our main base and opens daily from 08:00 to 19:00."
    - "The Station shop is beside platform 1 and closes at 17:30."
    - "The Pinewood cabin trades from Easter to October only."
    - "After hours, bikes can be left in the cage behind the Harbour shop."
    - "Suitcases can be stored free at the Station shop while you ride."
  routes:
    title: "Suggested rides"
    sentences:
    - "The Old Railway Path is flat, free of traffic and ideal for young families."
    - "The Lighthouse Loop is 23 miles and takes most people three hours."
    - "For the steep lanes of Beacon Ridge we recommend the Kestrel."
    - "The Marsh Causeway floods at spring tides, so check the board before you set off."
  workshop:
    title: "Workshop checklist"
    sentences:
    - "Every returned bike gets a brake, tyre and light check before it goes back on the rack."
    - "Inflate town tyres to 60 psi."
    - "Replace chains at 0.75% wear."
    - "Hang an orange tag on anything unsafe; only the head mechanic may remove it."
    - "A swollen or cracked battery goes straight into the steel bin in the yard."
    - "Helmets that have taken a knock are destroyed."
  staff:
    title: "Staff meeting, 3 September"
    sentences:
    - "August was our best month so far, with 2,870 hires."
    - "The Duet tandems are off the road until new rear wheels arrive."
    - "Retired bikes will be sold to the public on the first Saturday of November."
    - "The Groups desk has moved to the mezzanine of the Harbour shop."
    - "Seasonal contracts end on 31 October."
  ticket:
    title: "Ticket 912"
    sentences:
    - "Customer was billed twice for a weekend hire."
    - "The card reader lost its signal mid-payment, and the assistant ran the sale again."
    - "Duplicate reversed on Monday."
    - "We also offered a free half-day, valid for a year."
    - "Staff should look at the transaction list before retrying a payment."
questions:
- ["How much is the security deposit?", "£120", [rates.3]]
- ["What's the fee for bringing it back late?", "£6 for each hour", [rates.4]]
- ["When is the latest I can call off my booking for free?", "18:00 on the previous day", [booking.0]]
- ["We're stuck in motorway traffic and won't make our slot, so how long will you hold on to our bikes?", "75 minutes", [booking.1]]
- ["how heavy can i be", "125 kg", [city.3]]
- ["How long does charging take?", "five hours", [electric.3]]
- ["What's the minimum age for an e-bike?", "14", [electric.4]]
- ["How do I get help with a flat tyre?", "ring the number on the handlebar stem", [trouble.0]]
- ["What do you need from me if it's stolen?", "the lock key and a police reference number", [trouble.3]]
- ["Why can't I cycle on the sand?", "salt water corrodes the drivetrain", [terms.3]]
- ["Where do I drop off once you've closed?", "the cage behind the Harbour shop", [shops.3]]
- ["where can we leave our luggage", "the Station shop", [shops.4]]
- ["Our kids are six and eight and still a bit wobbly, so which route keeps them away from cars?", "The Old Railway Path", [routes.0]]
- ["Who can take an orange tag off a bike?", "the head mechanic", [workshop.3]]
- ["What pressure should town tyres be inflated to?", "60 psi", [workshop.1]]
- ["When can I buy an ex-rental?", "the first Saturday of November", [staff.2]]
- ["How much is a child seat?", "£4 a day", [extras.0]]
- ["How many hires were there in August?", "2,870", [staff.0]]
- ["How long is the Lighthouse Loop in miles?", "23 miles", [routes.1]]
- ["Am I allowed to bring the bike on the boat across the estuary?", "yes", [trouble.4]]
- ["Do I get my money back if the weather is wet?", "no", [booking.3]]
- ["What is the range of the bike suggested for Beacon Ridge?", "about 55 miles", [routes.2, electric.0]]
- ["How much is the cover that caps what I'd owe for damage?", "£5 a day", [terms.1, extras.3]]
- ["Where do I find the people who organise rides for big parties?", "the mezzanine of the Harbour shop", [booking.4, staff.3]]
- ["How do I book the model that is waiting for new rear wheels?", "by phone", [staff.1, city.2]]
- ["Which is lighter, the Kestrel or the Sparrow?", "The Sparrow", [electric.0, city.0]]
- ["How much does a guide cost?", null, []]
- ["How many gears does the Badger have?", null, []]
- ["What is the replacement value of a Kestrel?", null, []]
- ["What time does the Pinewood cabin open in the morning?", null, []]
- ["Who designed the company logo?", null, []]
- ["How much parental leave do employees get?", null, []]
