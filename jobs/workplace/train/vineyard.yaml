passages:
  visits:
    title: "Visiting the estate"
    sentences:
    - "The cellar door is open Wednesday to Sunday, 11:00 to 17:00."
    - "A guided walk through the vines with five samples is $35 a head and lasts an hour and a quarter."
    - "Designated drivers come along for $10 and are served grape juice."
    - "Parties of more than eight need to reserve."
    - "Dogs on a lead are welcome on the terrace."
    - "Please wear closed shoes, as the tour passes through a working winery."
  club:
    title: "Wine club FAQ"
    sentences:
    - "Members receive six bottles twice a year, in April and October."
    - "There is no joining fee, and you take 18% off anything else you buy."
    - "You are free to leave after your second shipment."
    - "We hold parcels back when the forecast is above 30°C, because heat can push the corks."
    - "Every new member is sent a bottle of Lantern Hill as a welcome."
    - "Breakages and missing parcels are dealt with by the Dispatch office."
  lantern:
    title: "Tasting sheet: Lantern Hill"
    sentences:
    - "Lantern Hill is a traditional-method sparkling wine made entirely from Chardonnay."
    - "It rests for 30 months on its lees before release."
    - "Green apple, brioche and a saline finish."
    - "Pour at 7°C, with oysters or fried chicken."
    - "Alcohol 12%; 4,800 bottles made."
  ironstone:
    title: "Tasting sheet: Old Ironstone"
    sentences:
    - "Old Ironstone is our flagship Shiraz, picked by hand from Block 7."
    - "It spends 18 months in French oak and is bottled at 14.5% alcohol."
    - "Fined with egg white, so not suitable for vegans."
    - "Decant an hour ahead and serve alongside slow-roasted lamb."
    - "The current release will keep improving until 2036."
  blocks:
    title: "Vineyard register"
    sentences:
    - "Block 2: Chardonnay, 3.1 hectares on limestone, planted in 1998, drip irrigated."
    - "Block 4: Pinot Noir, 1.8 hectares in the hollow by the creek, and the first to suffer on cold nights."
    - "Block 7: Shiraz, 2.4 hectares on red clay, planted in 1962, dry grown."
    - "Block 9 has lain fallow since its vines were pulled out because of trunk disease."
  pickers:
    title: "Harvest crew handbook"
    sentences:
    - "We start at 5:30 so that the fruit comes in cool."
    - "Meet at the machinery shed, where snips and gloves are handed out."
    - "You earn $4.80 for each full crate, paid every Friday, and never less than the legal hourly minimum."
    - "Drop any mouldy bunches on the ground."
    - "If rain calls off the day, you will hear by text message the evening before."
    - "Report cuts and stings to your row leader, however small."
  spray:
    title: "Operations manual"
    sentences:
    - "Sulphur goes on every ten days from budburst to guard against powdery mildew."
    - "Do not spray in winds above 15 km/h."
    - "Nobody may re-enter a treated block for 24 hours."
    - "Log each application in Rowtrack on the same day."
    - "Empty drums are rinsed three times and returned to the supplier."
    - "Only the vineyard manager holds a key to the chemical store."
  frost:
    title: "Operations manual"
    sentences:
    - "The frost alarm rings the duty phone when the creek sensor falls to 2°C."
    - "Start the wind machines straight away and keep them going until an hour after sunrise."
    - "If the temperature is still dropping, light the candles along the lowest rows."
    - "Keep the grass mown short in spring, since long grass traps cold air."
  incident:
    title: "Cellar incident report, 19 March"
    sentences:
    - "About 900 litres of rosé ran down the drain from Tank 12 during an overnight transfer."
    - "A worn hose clamp had given way while the pump was unattended."
    - "No one was hurt, and the spill was contained in the settling pond."
    - "The loss is valued at $11,000."
    - "Pumps must now be watched for as long as they are running."
  trade:
    title: "Trade terms"
    sentences:
    - "Restaurants and retailers must order at least five cases at a time."
    - "Freight is free within 80 km of the estate and $12 a case beyond."
    - "Accounts are payable by the 20th of the following month."
    - "Bottles with cork taint will be replaced if returned at least half full."
    - "Our wines may not be resold through online marketplaces."
  weddings:
    title: "Re: wedding enquiry"
    sentences:
    - "Thank you for thinking of us for next autumn."
    - "The Barrel Hall seats 110 for dinner, and hire is $4,200 for the day."
    - "You may bring any caterer you like, but all wine must be ours."
    - "Amplified music has to end by 22:30 under our council permit."
    - "We take no bookings in March, when the whole team is busy with harvest."
  staff:
    title: "Staff meeting, 6 August"
    sentences:
    - "The Dispatch office has moved into the old stables; its phone number is unchanged."
    - "Rowtrack renewed for another year at $1,450."
    - "Pruning is two-thirds done."
    - "Sheep arrive next week to keep the weeds down between the rows."
    - "Organic certification is expected in 2028, once the conversion period is over."
questions:
- ["How much is a tour with tasting?", "$35 a head", [visits.1]]
- ["What footwear do visitors need?", "closed shoes", [visits.5]]
- ["when can i cancel my membership", "after your second shipment", [club.2]]
- ["Why are deliveries delayed in hot weather?", "heat can push the corks", [club.3]]
- ["How cold should the fizz be served?", "7°C", [lantern.0, lantern.3]]
- ["What food goes with the Shiraz?", "slow-roasted lamb", [ironstone.0, ironstone.3]]
- ["How long does Old Ironstone spend in oak?", "18 months", [ironstone.1]]
- ["Why is nothing growing in Block 9?", "trunk disease", [blocks.3]]
- ["What's the piece rate for picking?", "$4.80 for each full crate", [pickers.2]]
- ["How will I know if picking is cancelled?", "by text message", [pickers.4]]
- ["It's my first harvest and a friend is dropping me off before dawn on her way to work, so where should I turn up?", "the machinery shed", [pickers.1]]
- ["How long must we stay out after spraying?", "24 hours", [spray.2]]
- ["Who can unlock the pesticides?", "the vineyard manager", [spray.5]]
- ["When can I turn the frost fans off?", "an hour after sunrise", [frost.1]]
- ["What caused the wine leak?", "A worn hose clamp", [incident.1]]
- ["what's the wholesale minimum", "five cases", [trade.0]]
- ["How late can our band play?", "22:30", [weddings.3]]
- ["How many does the Barrel Hall seat for dinner?", "110", [weddings.1]]
- ["Which disease does sulphur guard against?", "powdery mildew", [spray.0]]
- ["Is Old Ironstone free of animal products?", "no", [ironstone.2]]
- ["Can we choose who does the food at our reception?", "yes", [weddings.2]]
- ["Which grape is in the welcome bottle for new members?", "Chardonnay", [club.4, lantern.0]]
- ["When were the vines behind Old Ironstone planted?", "1962", [ironstone.0, blocks.2]]
- ["Where do I find the people who handle broken club deliveries?", "the old stables", [club.5, staff.0]]
- ["What do we pay a year for the system where sprays are recorded?", "$1,450", [spray.3, staff.1]]
- ["Which is stronger, Lantern Hill or Old Ironstone?", "Old Ironstone", [lantern.4, ironstone.0, ironstone.1]]
- ["How much is a bottle of Old Ironstone?", null, []]
- ["In what year was Block 4 planted?", null, []]
- ["What deposit secures a wedding date?", null, []]
- ["How many sheep are coming?", null, []]
- ["What's the guest wifi password?", null, []]
- ["Who audits the company's tax return?", null, []]
