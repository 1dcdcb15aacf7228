passages:
  opening:
    title: "Shop operations manual"
    sentences:
    - "The early baker arrives at 04:30 and switches on the deck oven, which needs 50 minutes to reach temperature."
    - "Count the float, which should be £150, before unlocking."
    - "Doors open at 07:00, or 08:30 on Sundays."
    - "Record every chiller reading in the blue diary."
    - "Any unit above 8°C must be emptied and reported to Estates."
  closing:
    title: "Shop operations manual"
    sentences:
    - "Pastries are marked down by half in the final hour of trade."
    - "Unsold loaves are bagged for Second Slice, our charity partner."
    - "Anything containing fresh cream goes in the bin."
    - "Two people must be present for cashing up."
    - "Till discrepancies of more than £5 are escalated to the area manager."
  allergens:
    title: "Allergen policy"
    sentences:
    - "We describe nothing as gluten-free, because flour is airborne in all our kitchens."
    - "Items containing nuts are handled with the purple tongs and displayed on the bottom shelf."
    - "If a customer asks about ingredients, show them the counter folder rather than answering from memory."
    - "Refresher training is compulsory every six months."
  cakes:
    title: "Celebration cakes: FAQ"
    sentences:
    - "Please order at least four days ahead, or eight weeks for weddings."
    - "An eight-inch round serves 14 and costs £36."
    - "A piped message is free, while an edible photo adds £6."
    - "All cakes are decorated at our Millgate site and sent to the shop you choose."
    - "We don't deliver to homes."
    - "Cancel up to 48 hours before collection for a full refund."
  sourdough:
    title: "Product sheet: Country sourdough"
    sentences:
    - "An 800 g loaf, priced at £4.60."
    - "Made from stoneground wheat supplied by Harrowbeck Mill, water and sea salt, with no animal products."
    - "The dough rests overnight for 16 hours and is baked at 240°C."
    - "It stays at its best for four days wrapped in a cloth."
    - "Refrigeration makes it stale faster."
  rye:
    title: "Product sheet: Seeded rye"
    sentences:
    - "Seeded rye is a dense 600 g tin loaf, priced at £4.95 and baked on Tuesdays and Fridays only."
    - "The crust is coated in sunflower, linseed and sesame."
    - "Its dark colour comes from black treacle."
    - "Do not slice it on the day of baking, as the crumb will be gummy."
  suppliers:
    title: "Purchasing: Supplier notes"
    sentences:
    - "Harrowbeck Mill delivers on Mondays and has a minimum order of 40 sacks."
    - "Butter and milk come daily from Coldwater Dairy."
    - "Our coffee is roasted by Ninth Ember under a contract that expires in September."
    - "Refuse any pallet with torn packaging, and note it on the driver's docket."
  sites:
    title: "Company directory"
    sentences:
    - "Millgate is the central production unit, run by the head pastry chef, and works seven days a week."
    - "Head office is above the Castle Street shop."
    - "Estates looks after ovens, refrigeration and buildings; ring extension 330 at any hour."
    - "Payroll queries go to the People team."
  staff:
    title: "Welcome to the team"
    sentences:
    - "Wages reach your bank every second Friday."
    - "Hours worked before 06:00 attract an extra £1.75 an hour."
    - "You get 40% off anything we sell."
    - "The only jewellery permitted is a plain wedding band."
    - "After vomiting or diarrhoea, stay away until you have been symptom-free for 48 hours."
    - "Shift swaps are arranged through the RotaBee app."
  recall:
    title: "Incident 0317: Almond croissants"
    sentences:
    - "On 4 April a customer at the Quayside shop found a fragment of blue plastic in a croissant."
    - "It had snapped off a dough scraper."
    - "We withdrew 620 croissants from batch AC-94 that morning."
    - "Nobody was hurt."
    - "All shops have since moved to stainless steel scrapers."
  loyalty:
    title: "Crumb Club terms"
    sentences:
    - "Members earn one stamp for each hot drink or loaf."
    - "Nine stamps can be exchanged for any coffee."
    - "Stamps lapse after twelve months without a purchase."
    - "In the week of your birthday we treat you to a cinnamon bun."
    - "Bringing a reusable cup takes 35p off, whether or not you are a member."
  meeting:
    title: "Managers' meeting, 11 September"
    sentences:
    - "The Station Approach kiosk will shut for good in December, as the landlord has doubled the rent."
    - "Its staff transfer to Quayside."
    - "Sausage rolls outsold everything else again this summer."
    - "Mince pies go on sale from 1 November."
    - "Second Slice has asked to move its pick-up to 18:15, which was agreed."
  wholesale:
    title: ""
    sentences:
    - "Thanks for asking about supplying your café."
    - "Trade customers get 25% off shop prices, and carriage is free on orders above £60."
    - "Amendments for the next morning must reach us by 14:00."
    - "We invoice weekly, payable by direct debit."
    - "Crates remain our property, so please hand them back to the driver."
questions:
- ["How long does the oven take to heat up?", "50 minutes", [opening.0]]
- ["Where do I write down fridge temperatures?", "the blue diary", [opening.3]]
- ["Who do I tell if the register is £20 short?", "the area manager", [closing.4]]
- ["when do croissants get cheaper", "the final hour of trade", [closing.0]]
- ["Why is nothing described as gluten-free?", "flour is airborne in all our kitchens", [allergens.0]]
- ["What do I pick up a walnut brownie with?", "the purple tongs", [allergens.1]]
- ["We are getting married next spring and have only just booked the venue, so how much notice do you need for the cake?", "eight weeks", [cakes.0]]
- ["How much extra to put a picture on top?", "£6", [cakes.2]]
- ["How long does the sourdough keep?", "four days", [sourdough.3]]
- ["What gives the rye its dark colour?", "black treacle", [rye.2]]
- ["Who do we buy our beans from?", "Ninth Ember", [suppliers.2]]
- ["When is payday?", "every second Friday", [staff.0]]
- ["what's the employee discount", "40%", [staff.2]]
- ["My daughter's school play clashes with my Thursday and a colleague has offered to cover, so how do we trade days?", "through the RotaBee app", [staff.5]]
- ["Which batch of croissants was withdrawn?", "AC-94", [recall.2]]
- ["Where did the plastic in the pastry come from?", "a dough scraper", [recall.0, recall.1]]
- ["How much do I save with my own mug?", "35p", [loyalty.4]]
- ["Why are we closing a branch?", "the landlord has doubled the rent", [meeting.0]]
- ["What's the cut-off for changing tomorrow's wholesale order?", "14:00", [wholesale.2]]
- ["Is the sourdough vegan?", "yes", [sourdough.1]]
- ["Can you bring a birthday cake to my house?", "no", [cakes.4]]
- ["What time does the charity collect leftover bread?", "18:15", [closing.1, meeting.4]]
- ["Who is in charge of the place where cakes are iced?", "the head pastry chef", [cakes.3, sites.0]]
- ["On which day does the flour for the sourdough arrive?", "Mondays", [sourdough.1, suppliers.0]]
- ["What number do I call about a fridge that is too warm?", "extension 330", [opening.4, sites.2]]
- ["Which loaf is dearer, the rye or the sourdough?", "Seeded rye", [sourdough.0, rye.0]]
- ["How many calories are in the seeded rye?", null, []]
- ["What time do the shops close on Sundays?", null, []]
- ["How much is a ten-inch cake?", null, []]
- ["Who supplies our eggs?", null, []]
- ["What's the guest wifi password?", null, []]
- ["How do I apply to open a franchise?", null, []]
