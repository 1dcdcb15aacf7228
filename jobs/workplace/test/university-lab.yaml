passages:
  induction:
    title: "Lab handbook: Getting started"
    sentences:
    - "Your swipe card is activated once you pass the online safety quiz."
    - "Collect a lab coat and goggles from the senior technician."
    - "Normal hours are 07:00 to 19:00; outside them, you must sign in on LoneSafe."
    - "Undergraduates may never work unsupervised."
    - "Food and drink stay in the write-up area."
  waste:
    title: "Lab handbook: Waste"
    sentences:
    - "Liquid cultures are treated with 1% bleach overnight before going down the sink."
    - "Broken glassware belongs in the blue cardboard boxes."
    - "Keep chlorinated solvents apart from the rest, because they cost three times as much to incinerate."
    - "Full drums are removed by Campus Environmental Services."
    - "Unlabelled containers will not be taken."
  freezers:
    title: "Lab handbook: Cold storage"
    sentences:
    - "Each member is allotted two racks in the minus-80 freezer."
    - "Mark every tube with your initials and the date."
    - "Do not hold the door open for more than 45 seconds."
    - "Cell lines are banked in liquid nitrogen in room B07."
    - "Boxes belonging to former members are discarded six months after they leave."
  confocal:
    title: "Equipment notes"
    sentences:
    - "The confocal microscope is run by the Imaging Core and recharged at £28 an hour."
    - "Sessions are limited to three hours in the daytime."
    - "A reservation lapses if you are 20 minutes late."
    - "Wipe oil from the objectives with lens tissue and nothing else."
    - "Files on its computer are purged every Sunday."
  centrifuge:
    title: "Equipment notes"
    sentences:
    - "Ultracentrifuge: trained users only."
    - "Balance opposing tubes to within 0.05 g."
    - "Stay beside it until it reaches full speed."
    - "Afterwards, rinse the rotor and leave it upside down to dry."
    - "The cell sorter next door is recharged at £46 an hour and is operated for you by staff."
  ordering:
    title: "Purchasing FAQ"
    sentences:
    - "Add what you need to the shared request sheet, and orders go out on Tuesdays."
    - "Anything over £2,500 requires three quotations."
    - "Purchases made on a personal card will not be reimbursed."
    - "Parcels arrive at the Stores hatch, where dry ice is also sold."
    - "Every order needs a grant code."
  services:
    title: "Department directory"
    sentences:
    - "The Imaging Core occupies the fourth floor of the Botany Building."
    - "Campus Environmental Services calls at our corridor on Thursday mornings."
    - "The Stores hatch shuts at 15:30."
    - "Faulty pumps, stirrers and power packs are mended by the electronics workshop."
    - "For first aid, dial 4444 from any desk phone."
  safety:
    title: "Annual safety inspection"
    sentences:
    - "Fume hood 3 failed its airflow test and is out of use."
    - "Room B07 has an oxygen depletion alarm, which was tested and works."
    - "Two gas cylinders were found unchained."
    - "Staff were reminded that a chemical splash to the eye needs 15 minutes of irrigation."
    - "LoneSafe alerts are correctly reaching the campus security control room."
    - "All actions are due by 28 March."
  data:
    title: "Data management plan"
    sentences:
    - "Experiments shall be recorded in the electronic notebook on the day they are performed."
    - "Raw data shall be preserved for ten years following publication."
    - "Sequencing reads are deposited in a public archive upon acceptance of the paper."
    - "Donor identities are known only to the clinical coordinator."
    - "Each member has a quota of 2 TB on the group drive."
  meeting:
    title: "Group meeting, 7 May"
    sentences:
    - "The zebrafish experiments are on hold until the ethics licence is renewed."
    - "Our wound-healing grant runs out in December 2026."
    - "Journal club moves to Wednesday lunchtime because it clashed with teaching."
    - "Two summer students start in July."
    - "Drafts should be circulated to all co-authors a fortnight before submission."
  incident:
    title: "Incident 2024-19"
    sentences:
    - "Fungal growth was seen in 30 flasks in the lower incubator on 12 August."
    - "The source proved to be the humidity tray, which had not been emptied since spring."
    - "All affected cultures were destroyed, setting the knockout project back five weeks."
    - "The incubator was heat-sterilised."
    - "A cleaning rota is now posted on the tissue culture door."
  travel:
    title: "Email: Conference season"
    sentences:
    - "Hi all, doctoral students can claim up to £900 a year for conferences, provided they are presenting."
    - "Get approval from your supervisor before you register."
    - "Journeys under six hours should be made by rail."
    - "Receipts are due within 30 days of your return."
    - "Posters are printed free by the library if you allow three days."
  leaving:
    title: ""
    sentences:
    - "Before your last day, clear your bench and hand over any plasmids with their maps."
    - "Notebooks remain the property of the university, though you may take copies."
    - "Return keys to the departmental office to recover your £10 deposit."
    - "Your email account stays live for a further 90 days."
questions:
- ["Who hands out protective gear?", "the senior technician", [induction.1]]
- ["where can i eat my lunch", "the write-up area", [induction.4]]
- ["Where do I throw a smashed beaker?", "the blue cardboard boxes", [waste.1]]
- ["Why are chlorinated solvents kept apart?", "they cost three times as much to incinerate", [waste.2]]
- ["How much freezer space do I get?", "two racks", [freezers.0]]
- ["How should I label my samples?", "with your initials and the date", [freezers.1]]
- ["I imaged a load of slides on the confocal yesterday and forgot to copy anything off, when does it get deleted?", "every Sunday", [confocal.0, confocal.4]]
- ["How closely must ultracentrifuge tubes be balanced?", "within 0.05 g", [centrifuge.0, centrifuge.1]]
- ["When do orders go out?", "Tuesdays", [ordering.0]]
- ["Who repairs broken equipment like a stirrer?", "the electronics workshop", [services.3]]
- ["What number do I ring if someone's injured?", "4444", [services.4]]
- ["Which fume hood failed its test?", "Fume hood 3", [safety.0]]
- ["How long do I rinse if acid gets in my eye?", "15 minutes", [safety.3]]
- ["how long must we keep original results", "ten years following publication", [data.1]]
- ["When does our funding end?", "December 2026", [meeting.1]]
- ["Why did journal club move?", "it clashed with teaching", [meeting.2]]
- ["Where did the mould come from?", "the humidity tray", [incident.0, incident.1]]
- ["I'm a second-year PhD and my talk was just accepted for a meeting in Lisbon, what's my travel budget?", "up to £900 a year", [travel.0]]
- ["How much is the key deposit?", "£10", [leaving.2]]
- ["If I buy reagents myself, will I be paid back?", "no", [ordering.2]]
- ["Can I keep a duplicate of my lab book when I move on?", "yes", [leaving.1]]
- ["Where do I find the group that runs the confocal?", "the fourth floor of the Botany Building", [confocal.0, services.0]]
- ["When do the people who take away full waste drums come round?", "Thursday mornings", [waste.3, services.1]]
- ["What warning device is in the room where cell lines are stored?", "an oxygen depletion alarm", [freezers.3, safety.1]]
- ["Who receives alerts from the out-of-hours sign-in system?", "the campus security control room", [induction.2, safety.4]]
- ["Which is dearer per hour, the confocal microscope or the cell sorter?", "cell sorter", [confocal.0, centrifuge.4]]
- ["What is the pass mark for the safety quiz?", null, []]
- ["What is the ultracentrifuge's top speed?", null, []]
- ["How much does dry ice cost?", null, []]
- ["Which body funds the wound-healing grant?", null, []]
- ["When is the graduation ceremony?", null, []]
- ["How do I apply for a room in student halls?", null, []]
