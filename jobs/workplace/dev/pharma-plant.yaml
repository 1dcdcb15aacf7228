passages:
  gowning:
    title: "SOP-114: Entry to classified areas"
    sentences:
    - "Cosmetics, watches and jewellery are removed before the first airlock."
    - "Hands and forearms are scrubbed for 45 seconds."
    - "Garments are donned from the top down, hood first."
    - "No more than six people may occupy the filling suite at once."
    - "Operators with a cough or broken skin must report to Occupational Health and stay out until cleared."
    - "Gowning qualification is repeated every twelve months."
  records:
    title: "Quality manual"
    sentences:
    - "Entries are made at the time of the activity, in indelible blue ink."
    - "Errors are corrected with a single line, initialled and dated."
    - "Correction fluid is forbidden because it hides the original entry."
    - "Executed batch records are archived for seven years."
    - "No lot leaves the site until it is certified by the Qualified Person."
  deviations:
    title: "Quality manual"
    sentences:
    - "Any departure from an approved procedure is logged in Veritrack within one working day."
    - "Minor events are closed by the area supervisor."
    - "Critical ones are escalated to the Product Risk Committee, which alone can order a recall."
    - "Investigations must finish within 30 days, with one extension allowed."
  excursion:
    title: "Deviation DV-3382"
    sentences:
    - "On 11 July, Cold Room 2 rose to 13 °C and stayed out of range for five hours."
    - "A pallet had been left blocking the evaporator fan."
    - "The alarm went unanswered because it was routed to a disconnected pager."
    - "Four lots of Oravane syrup were quarantined."
    - "Stability data supported release of three; the fourth, valued at £62,000, was incinerated."
    - "Floor markings have since been painted."
  warehouse:
    title: "Warehouse instructions"
    sentences:
    - "Incoming raw materials carry an orange label until the laboratory passes them."
    - "Sampling takes place in Booth S3."
    - "Always pick the lot with the earliest expiry."
    - "Controlled drugs are kept in the vault, which needs two keyholders to open."
    - "Wooden pallets stop at the dock, as they can carry mould into production."
  lines:
    title: "Site overview"
    sentences:
    - "The Fenwick Marsh plant employs 410 people on three shifts."
    - "Building 1 makes tablets, including our largest seller, Calmirex."
    - "Liquids are bottled in Building 2."
    - "Sterile ampoules are filled on the Aurora line, commissioned in 2019."
    - "Penicillins are not handled anywhere on site."
    - "About two thirds of output is exported."
  cleaning:
    title: "SOP-207: Tablet press changeover"
    sentences:
    - "Isolate the press and remove the punches."
    - "Wash contact parts in 2% alkaline detergent, then rinse with purified water."
    - "Used equipment must not stand unwashed for more than 72 hours."
    - "Once cleaned, it stays fit for use for ten days."
    - "A second operator inspects it and signs the logbook."
    - "Swabs are sent to the Residues Lab."
  shutdown:
    title: ""
    sentences:
    - "Colleagues, this year's maintenance shutdown begins on 4 August."
    - "Production resumes on 18 August."
    - "The main job is replacing the air handling unit in Building 2."
    - "Contractors should collect their badges from the east gatehouse."
    - "The canteen will be closed, but a sandwich van will call at noon."
  products:
    title: "Product data summary"
    sentences:
    - "Calmirex is a film-coated antihistamine tablet with a shelf life of 36 months."
    - "It is packed in blisters of 14."
    - "Oravane syrup is cherry flavoured and must be stored at 2 to 8 °C."
    - "Once opened, a bottle should be discarded after four weeks."
  audit:
    title: "Inspection debrief notes"
    sentences:
    - "The regulator spent three days with us and raised no critical findings."
    - "One major: analysts were sharing a login on the chromatography system."
    - "Two minors concerned overdue balance calibration."
    - "Our written response is due on 26 May and will be drafted by the compliance manager."
    - "Inspectors praised the training records."
  facilities:
    title: "Departments and equipment"
    sentences:
    - "The Residues Lab reports results within 36 hours."
    - "Booth S3 is at the far end of aisle F."
    - "The Aurora line runs at 9,000 units an hour, and was built by Montclair Process."
    - "The Product Risk Committee is chaired by the site director."
    - "The Borealis blister line was commissioned in 2012."
  spills:
    title: "Safety card"
    sentences:
    - "Chemical in the eyes: flush at the nearest station for 15 minutes."
    - "Solvent spill over five litres: leave the room and dial 2222."
    - "Never dry-sweep active powder; use the HEPA vacuum."
    - "Contaminated gloves and wipes go in the purple drums."
    - "Pregnant staff are reassigned away from the dispensary."
questions:
- ["How long do I wash my hands for?", "45 seconds", [gowning.1]]
- ["What's the headcount limit in the filling suite?", "six", [gowning.3]]
- ["I woke up with a bit of a cold and I'm down to work in the cleanroom this afternoon, so who should I see?", "Occupational Health", [gowning.4]]
- ["how do i fix a mistake on the paperwork", "a single line, initialled and dated", [records.1]]
- ["Who signs off product for shipping?", "the Qualified Person", [records.4]]
- ["How long are batch records archived?", "seven years", [records.3]]
- ["Where do I record a deviation?", "Veritrack", [deviations.0]]
- ["Why did nobody respond to the cold room alert?", "it was routed to a disconnected pager", [excursion.2]]
- ["How much was the destroyed batch worth?", "£62,000", [excursion.4]]
- ["What colour tag do untested ingredients have?", "orange", [warehouse.0]]
- ["Why are wooden pallets stopped at the dock?", "they can carry mould into production", [warehouse.4]]
- ["how big is the workforce", "410 people", [lines.0]]
- ["Which product is most popular?", "Calmirex", [lines.1]]
- ["What's the maximum dirty hold time?", "72 hours", [cleaning.2]]
- ["When do we start manufacturing again?", "18 August", [shutdown.1]]
- ["Where do contractors collect badges?", "the east gatehouse", [shutdown.3]]
- ["What does Oravane taste of?", "cherry", [products.2]]
- ["When must we reply to the regulator?", "26 May", [audit.3]]
- ["Which number do I ring for a large solvent leak?", "2222", [spills.1]]
- ["Can I wear make-up in the cleanroom?", "no", [gowning.0]]
- ["Can an investigation be given extra time?", "yes", [deviations.3]]
- ["Who heads the group that decides on recalls?", "the site director", [deviations.2, facilities.3]]
- ["How fast is the line that fills ampoules?", "9,000 units an hour", [lines.3, facilities.2]]
- ["At what temperature should the product quarantined in July be kept?", "2 to 8 °C", [excursion.3, products.2]]
- ["How soon does the lab that receives changeover swabs give an answer?", "within 36 hours", [cleaning.5, facilities.0]]
- ["Which line is older, Aurora or Borealis?", "Borealis", [lines.3, facilities.4]]
- ["What is the recommended dose of Calmirex?", null, []]
- ["How much will the new air handling unit cost?", null, []]
- ["When is the regulator's next inspection?", null, []]
- ["Who supplies the cleanroom garments?", null, []]
- ["How much paternity leave do I get?", null, []]
- ["Which bus goes to the railway station?", null, []]
