passages:
  bills:
    title: "Your account: Charges"
    sentences:
    - "Metered homes pay £1.92 per cubic metre, plus a standing charge of £64 a year."
    - "Without a meter, your bill is based on the property's rateable value."
    - "Statements go out in April and October."
    - "Paying by direct debit takes £8 off the annual total."
    - "If you are struggling to keep up, ask about the Steady Flow scheme."
    - "We never disconnect a household for debt."
  support:
    title: "Your account: Extra help"
    sentences:
    - "Steady Flow halves the bill of households with an income below £19,000."
    - "You must reapply every two years."
    - "Customers on home dialysis should join the Priority Register, so that we bring bottled water to the door during an interruption."
    - "Bills are available in braille and large print."
    - "To guard against bogus callers, you can agree a password that our staff will quote."
  meters:
    title: "Meter FAQ"
    sentences:
    - "Fitting is free and normally happens within 50 days of your request."
    - "Tenants with a lease of six months or more do not need the landlord's permission."
    - "Most meters sit under a small cover in the pavement."
    - "Changed your mind?"
    - "You can revert to unmeasured charges during the first 24 months."
    - "Meters suspected of over-reading are sent to the Calibration Unit."
  leaks:
    title: "Pipes and leaks"
    sentences:
    - "We look after the mains and everything up to your boundary."
    - "The supply pipe from there to the house is the responsibility of the property owner."
    - "In a burst, shut the inside stop tap, usually found under the kitchen sink."
    - "Water lost through a hidden leak is credited back once, provided that the repair is made within four weeks."
    - "Leaks in the road are attended by Network Response."
  quality:
    title: "About your water"
    sentences:
    - "A milky look is caused by tiny air bubbles and clears on standing."
    - "If the water runs brown, leave the cold tap on for 20 minutes."
    - "A chlorine taste fades if you chill a jugful overnight."
    - "We do not add fluoride anywhere in our area."
    - "Homes built before 1970 may have lead pipes and qualify for a free test."
    - "The town of Ottersby is supplied from Highfold Works."
  highfold:
    title: "Asset sheet: Highfold Works"
    sentences:
    - "Highfold Works was commissioned in 1974 and treats 85 million litres a day."
    - "It draws from Cold Tarn reservoir."
    - "Treatment is by sand filtration followed by ultraviolet light."
    - "The filters are backwashed every 36 hours."
    - "Leftover sludge is sold to a brickmaker, which collects it twice a week."
  millrace:
    title: "Asset sheet: Millrace Works"
    sentences:
    - "Millrace Works, opened in 2003, produces 48 million litres a day from the River Senn."
    - "The site is unstaffed at night and is watched remotely by the Control Centre."
    - "Abstraction must cease whenever nitrate in the river exceeds 45 mg per litre."
    - "Solar panels meet a third of its power needs."
  depots:
    title: "Operations directory"
    sentences:
    - "Network Response works out of the Tanyard Lane depot with 22 vans."
    - "The Calibration Unit charges £70 for a test, waived if the device proves faulty."
    - "The Control Centre is led by the duty hydraulic engineer."
    - "Developer Services quotes for connections to newly built homes."
  burst:
    title: "Incident summary: Chapel Road"
    sentences:
    - "A 12-inch main ruptured at 04:20 on 19 January after ground movement during the thaw."
    - "Some 3,400 properties lost supply."
    - "A bottled water station was set up at the rugby club."
    - "Repairs were slowed by a gas pipe lying across the trench."
    - "Supply was restored at 22:45."
    - "Each affected household will automatically receive £30."
  drought:
    title: "Notice of temporary use ban"
    sentences:
    - "From 15 July, hosepipes may not be used on gardens, cars or paddling pools."
    - "Watering cans and buckets are still permitted."
    - "Newly laid turf is exempt for 28 days."
    - "Offenders face a penalty of up to £1,000."
    - "The restriction will be lifted once reservoirs are back to 70% full."
  confined:
    title: "Field safety manual"
    sentences:
    - "No one enters a sewer or chamber without a permit from the area supervisor."
    - "A second worker remains at the surface throughout."
    - "Gas monitors are bump-tested before every shift."
    - "Leave at once if it starts to rain, as levels can rise within minutes."
    - "Tools used on wastewater are marked red and never touch the clean network."
    - "Lone workers check in every two hours."
  sewers:
    title: "Board update: Wastewater"
    sentences:
    - "We cleared 6,200 blockages last year, most of them due to wet wipes."
    - "Cooking fat came second."
    - "Takeaways on the seafront will be offered free grease traps."
    - "The storm tank under Jubilee Park, budgeted at £14 million, should be finished in spring 2027."
    - "It is expected to cut spills into the bay by two thirds."
questions:
- ["What's the fixed part of a metered bill?", "£64 a year", [bills.0]]
- ["When do you send bills?", "April and October", [bills.2]]
- ["How can I be sure that the person at my door is really from you?", "agree a password", [support.4]]
- ["how long is the wait to get a meter installed", "within 50 days", [meters.0]]
- ["Who is responsible for the supply pipe?", "the property owner", [leaks.1]]
- ["Where's my stopcock likely to be?", "under the kitchen sink", [leaks.2]]
- ["Why is my water cloudy?", "tiny air bubbles", [quality.0]]
- ["There were roadworks outside all morning and now what comes out of the tap is the colour of tea, so how long should I flush it?", "20 minutes", [quality.1]]
- ["How often are the Highfold filters backwashed?", "every 36 hours", [highfold.3]]
- ["Who buys the waste from Highfold?", "a brickmaker", [highfold.4]]
- ["Which river feeds Millrace Works?", "River Senn", [millrace.0]]
- ["Which team prices hooking up a new house?", "Developer Services", [depots.3]]
- ["Why did Chapel Road take so long to fix?", "a gas pipe lying across the trench", [burst.3]]
- ["how much compensation do we get for the january outage", "£30", [burst.0, burst.5]]
- ["What's the fine for using a hose?", "up to £1,000", [drought.0, drought.3]]
- ["When will the hosepipe ban end?", "once reservoirs are back to 70% full", [drought.4]]
- ["Who authorises going down a manhole?", "the area supervisor", [confined.0]]
- ["What clogs the drains most often?", "wet wipes", [sewers.0]]
- ["Where is the storm tank being built?", "under Jubilee Park", [sewers.3]]
- ["Can I wash my car with a bucket during the ban?", "yes", [drought.0, drought.1]]
- ["Will you cut my home off if I don't pay?", "no", [bills.5]]
- ["What's the earnings limit for the scheme for people who are struggling with payments?", "£19,000", [bills.4, support.0]]
- ["Which reservoir does Ottersby's water come from?", "Cold Tarn", [quality.5, highfold.1]]
- ["Where are the crews who deal with street leaks based?", "the Tanyard Lane depot", [leaks.4, depots.0]]
- ["What does it cost to have a meter checked if I think it reads too high?", "£70", [meters.5, depots.1]]
- ["Which works has the larger daily output, Highfold or Millrace?", "Highfold", [highfold.0, millrace.0]]
- ["How many people work at Highfold?", null, []]
- ["How old was the main that burst on Chapel Road?", null, []]
- ["Which contractor is building the storm tank?", null, []]
- ["How much does it cost to replace lead pipes?", null, []]
- ["What is the chief executive paid?", null, []]
- ["Which day is my recycling collected?", null, []]
