passages:
  safety:
    title: "Shop rules"
    sentences:
    - "Safety glasses and steel toecaps are compulsory beyond the yellow line."
    - "Gloves must never be worn at a rotating spindle."
    - "Clear swarf with a hook or brush, not with the air line."
    - "Anything over 22 kg is moved with the jib crane."
    - "All injuries, however slight, are reported to the shift foreman."
    - "If the alarm sounds, hit the stop button and assemble at the north gate."
  quoting:
    title: "Terms of sale"
    sentences:
    - "Quotations remain open for acceptance for 21 days."
    - "Our minimum charge is £140 per order, including set-up."
    - "Standard lead time is four weeks from approval of the drawing."
    - "Expedited work attracts a 35% premium."
    - "Models should be supplied as STEP files."
    - "Where a drawing states no tolerance, we work to ±0.1 mm."
  warranty:
    title: "Terms of sale"
    sentences:
    - "Invoices fall due 45 days after dispatch."
    - "Title to the goods remains with us until they are paid for."
    - "Claims for nonconforming parts must be made within ten working days of receipt."
    - "Custom fixtures are stored for two years after the last order and then scrapped."
    - "Carriage is arranged by us and charged to the buyer at cost."
  mills:
    title: "Plant list: Milling"
    sentences:
    - "Mill M2 is a three-axis vertical with a 1,000 mm table, installed in 2012."
    - "Mill M5 is our only five-axis machine, and its spindle reaches 18,000 rpm."
    - "Mill M6 is reserved for plastics and runs dry."
    - "All three take the same toolholders, which are kept on the rack beside the presetter."
  lathes:
    title: "Plant list: Turning"
    sentences:
    - "Lathe L1 is a manual machine, used for repairs and apprentice training."
    - "Lathe L3, installed in 2019, accepts bar up to 65 mm in diameter."
    - "It is the only machine cleared to run unattended overnight."
    - "Chuck jaws are numbered and must be kept together as a set."
  coolant:
    title: "Maintenance manual: Coolant"
    sentences:
    - "Check concentration every morning with the refractometer; the target is 7 to 9%."
    - "Always add concentrate to water, never the reverse."
    - "A rotten-egg odour indicates bacterial growth in the sump."
    - "Sumps are drained and refilled every six months."
    - "Spent fluid is pumped into the blue tank in the yard, and none may enter the drains."
  inspection:
    title: "Quality procedure QP-4"
    sentences:
    - "The first part of every batch is signed off by the duty inspector before the run continues."
    - "Thereafter, operators measure one piece in twenty."
    - "Rejects are tagged red and locked in the quarantine cage."
    - "Aerospace work is additionally verified in the Metrology Room, after a four-hour soak."
    - "Inspection records are retained for eleven years."
  rooms:
    title: "Site guide"
    sentences:
    - "The Metrology Room is held at 20 °C, so keep both doors shut."
    - "The Tool Crib is under the mezzanine stairs and is staffed until 15:30."
    - "Goods Inward is at the rear roller door, where lorries are unloaded between 07:00 and 14:00."
    - "The canteen and lockers are upstairs."
  gauges:
    title: "Quality procedure QP-7"
    sentences:
    - "Micrometers and verniers are calibrated every 90 days, and the sticker shows the next due date."
    - "An instrument that has been dropped must be handed in at the Tool Crib, even if it looks undamaged."
    - "You will be lent another in the meantime."
    - "Personally owned instruments are permitted once they have been entered in the gauge register."
  ncr:
    title: "NCR 2281"
    sentences:
    - "Job 7714, stainless valve bodies, quantity 120."
    - "Thirty-four were scrapped with oversize bores."
    - "Investigation traced the fault to a loose boring bar clamp."
    - "Replacements will be cut on Mill M5 over the weekend, at our expense."
    - "A torque check has been added to the set-up sheet, and the customer has agreed to a split delivery."
  meeting:
    title: "Production meeting, 6 May"
    sentences:
    - "Titanium bar is still on backorder; the stockist now promises 27 May."
    - "The brass bushing job moves to Lathe L3 to free up the day shift."
    - "Anodising stays with the subcontractor, since an in-house line would need an effluent permit."
    - "Saturday hours will be paid at time and a half."
    - "The works closes for the first two weeks of August."
    - "Action: Purchasing to find a second source of carbide inserts."
  programs:
    title: ""
    sentences:
    - "A reminder to all setters after last week's near miss."
    - "Proven CNC programs live in the Released folder, and nothing should be loaded from a memory stick."
    - "You may adjust feeds and speeds at the control by up to 10%."
    - "Any change to a toolpath needs the approval of the production engineer."
    - "Run new code in single block with the rapids turned down."
questions:
- ["Who do I tell if I cut my finger?", "the shift foreman", [safety.4]]
- ["Where do we gather in a fire?", "the north gate", [safety.5]]
- ["What's the heaviest I can lift by hand?", "22 kg", [safety.3]]
- ["how long is your price good for", "21 days", [quoting.0]]
- ["How much extra is a rush job?", "35%", [quoting.3]]
- ["Which CAD format do you want?", "STEP", [quoting.4]]
- ["When do we have to pay the bill?", "45 days after dispatch", [warranty.0]]
- ["The brackets turned up yesterday and some don't fit our assembly, so how long have we got to complain?", "ten working days", [warranty.2]]
- ["Why does my machine stink?", "bacterial growth in the sump", [coolant.2]]
- ["where do i get rid of old coolant", "the blue tank in the yard", [coolant.4]]
- ["How do I test the strength of the cutting fluid?", "with the refractometer", [coolant.0]]
- ["Who approves my first-off?", "the duty inspector", [inspection.0]]
- ["How long are inspection records retained?", "eleven years", [inspection.4]]
- ["How often are micrometers calibrated?", "every 90 days", [gauges.0]]
- ["Why did the holes in the valve bodies come out too big?", "a loose boring bar clamp", [ncr.1, ncr.2]]
- ["I'm about to book flights for a family trip and want to line them up with work, so when is the summer shutdown?", "the first two weeks of August", [meeting.4]]
- ["What's the weekend overtime rate?", "time and a half", [meeting.3]]
- ["Which mill is reserved for plastics?", "Mill M6", [mills.2]]
- ["What is the minimum charge for an order?", "£140", [quoting.1]]
- ["Can I use my own calipers if they are logged?", "yes", [gauges.3]]
- ["Is it OK to blow chips off with compressed air?", "no", [safety.2]]
- ["How warm is the place where aerospace parts get their extra check?", "20 °C", [inspection.3, rooms.0]]
- ["Until what time is someone at the place that takes dropped gauges?", "15:30", [gauges.1, rooms.1]]
- ["What is the top speed of the machine cutting the replacements on NCR 2281?", "18,000 rpm", [ncr.3, mills.1]]
- ["What's the thickest stock that fits the machine taking over the brass bushings?", "65 mm", [meeting.1, lathes.1]]
- ["Which was installed first, Mill M2 or Lathe L3?", "Mill M2", [lathes.1, mills.0]]
- ["What brand of coolant do we buy?", null, []]
- ["How much did the scrap on job 7714 cost?", null, []]
- ["When was Mill M6 installed?", null, []]
- ["Who holds the key to the quarantine cage?", null, []]
- ["What is the guest wifi password?", null, []]
- ["How do I join the company pension?", null, []]
