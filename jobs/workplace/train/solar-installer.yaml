passages:
  survey:
    title: "Customer guide"
    sentences:
    - "Every project starts with a roof survey, which takes about 90 minutes."
    - "The surveyor will need to see your loft, your meter and a recent electricity bill."
    - "We fit on tile, slate and standing-seam metal, but never on thatch."
    - "Your written quote follows within a week and holds good for 60 days."
    - "If the house is listed, consent has to be obtained by the homeowner before we can book a date."
  day:
    title: "Customer guide"
    sentences:
    - "Scaffolding goes up two days ahead of the crew."
    - "A typical ten-panel job is finished in a day and a half."
    - "We isolate the mains for roughly 45 minutes while the inverter is wired in, so save anything you are working on."
    - "An adult must be at home throughout."
    - "Afterwards our Grid Liaison team registers the system with the network operator, which lets you be paid for what you export."
  payment:
    title: "Supply and installation contract, clause 5"
    sentences:
    - "The Customer shall pay a deposit of 20% of the contract price on signing."
    - "The balance is due on the day of commissioning."
    - "The Customer may withdraw without charge within 14 days of signing."
    - "Where the Customer postpones after scaffolding has been erected, a fee of £380 applies."
    - "Title to the equipment remains with the Company until it has been paid for in full."
  cell5:
    title: "Product sheet: Hearthcell 5"
    sentences:
    - "Wall-mounted lithium iron phosphate battery for flats and smaller homes."
    - "Usable capacity 5.1 kWh."
    - "Weight 54 kg."
    - "Indoor use only; a garage or utility room is ideal."
    - "Shuts down with the grid and gives no backup during an outage."
    - "Installed price £3,150, with an eight-year warranty."
  cell12:
    title: "Product sheet: Hearthcell 12"
    sentences:
    - "Floor-standing battery in a weatherproof case, for larger households."
    - "Usable capacity is 11.8 kWh and the unit weighs 121 kg."
    - "It keeps lights and sockets running when the grid fails, switching over in under a second."
    - "Leave 30 cm clear on each side for airflow."
    - "Installed price £6,400, with a twelve-year warranty."
  sales:
    title: "Sales playbook"
    sentences:
    - "Size the array on last year's consumption, not on the roof area."
    - "For any home with a heat pump, quote the Hearthcell 12 as standard."
    - "Where chimneys or trees cast shade, add an optimiser to each affected panel."
    - "Advisers can take up to 4% off list price; anything deeper needs the commercial manager's signature."
    - "Never promise a payback period."
    - "Existing customers who introduce a friend receive a £150 voucher once that job is complete."
  safety:
    title: "Site rules for roof crews"
    sentences:
    - "Come down when gusts exceed 23 mph, because a panel acts as a sail."
    - "Nobody works at height alone."
    - "Check your harness each morning, and hand it in for formal inspection every six months."
    - "If you find what may be asbestos, stop, leave it undisturbed and phone the contracts supervisor."
    - "Record near misses in Rungbook before leaving site."
  faults:
    title: "Inverter troubleshooting"
    sentences:
    - "A steady green light means normal generation."
    - "Flashing amber shows that the unit has lost its wifi connection; it is still producing power."
    - "Code F21 indicates that grid voltage is too high and usually clears by itself."
    - "Code F35 is an insulation fault: switch off at the red isolator and call Aftercare."
    - "To restart the unit, hold the front button for ten seconds."
  ticket:
    title: "Ticket 8816"
    sentences:
    - "Customer reports output down by a third since March, plus scratching noises at dawn."
    - "Engineer attended 12 June and found that nesting pigeons had pulled a connector loose."
    - "Connector replaced, output back to normal."
    - "Quoted £420 for mesh around the array; customer will think about it."
    - "Call-out waived as a goodwill gesture."
  contacts:
    title: "Teams and depots"
    sentences:
    - "Aftercare takes calls from 08:00 to 18:00, Monday to Saturday."
    - "Grid Liaison is based at the Thornwick depot and does not take calls from the public."
    - "The Ashby Cross depot holds all battery stock and runs seven vans."
    - "Scheduling sits at head office and confirms crews each Thursday for the week after."
  care:
    title: "Looking after your panels"
    sentences:
    - "Rain does most of the cleaning for you."
    - "If dirt builds up, use a soft brush and plain water from the ground; pressure washers damage the seals."
    - "We suggest an electrical check every five years."
    - "Our workmanship guarantee lasts ten years and passes automatically to the new owner if you sell."
    - "Do let your buildings insurer know that you have panels."
  ops:
    title: "Operations meeting, 8 July"
    sentences:
    - "Lead time now nine weeks from order to fitting, up from six."
    - "All-black panels are out of stock until September owing to a fire at the frame supplier."
    - "Rungbook is now maintained by the quality coordinator, who will add photo uploads next month."
    - "Two apprentices start in August."
    - "Empty pallets to go back to the depot, not in the customer's bin."
questions:
- ["How long is your price valid?", "60 days", [survey.3]]
- ["Which type of roof can't you work on?", "thatch", [survey.2]]
- ["We live in a listed farmhouse and have never dealt with the council before, so who is supposed to get the permission?", "the homeowner", [survey.4]]
- ["How long will my power be off?", "roughly 45 minutes", [day.2]]
- ["When does the scaffolding go up?", "two days ahead of the crew", [day.0]]
- ["how much do i pay up front", "20% of the contract price", [payment.0]]
- ["What's the cooling-off period?", "14 days", [payment.2]]
- ["When is the rest of the money owed?", "on the day of commissioning", [payment.1]]
- ["How heavy is the Hearthcell 5?", "54 kg", [cell5.2]]
- ["Who approves a big discount?", "the commercial manager", [sales.3]]
- ["What do I get for a referral?", "a £150 voucher", [sales.5]]
- ["At what wind speed do we stop work?", "23 mph", [safety.0]]
- ["what does a blinking orange light mean", "the unit has lost its wifi connection", [faults.1]]
- ["How do I reboot the inverter?", "hold the front button for ten seconds", [faults.4]]
- ["Why was generation low in ticket 8816?", "nesting pigeons had pulled a connector loose", [ticket.1]]
- ["Why shouldn't I jet wash the array?", "pressure washers damage the seals", [care.1]]
- ["How long is the current wait for an installation?", "nine weeks", [ops.0]]
- ["Where should empty pallets go?", "back to the depot", [ops.4]]
- ["How often is an electrical check suggested?", "every five years", [care.2]]
- ["Can I put the Hearthcell 5 outside?", "no", [cell5.3]]
- ["Will the buyer of my house still be covered by your guarantee?", "yes", [care.3]]
- ["Where is the team that registers my system with the network operator located?", "the Thornwick depot", [day.4, contacts.1]]
- ["What does the battery recommended for heat pump homes cost?", "£6,400", [sales.1, cell12.4]]
- ["What hours can I phone the people who deal with an F35 error?", "08:00 to 18:00", [faults.3, contacts.0]]
- ["Who looks after the system where near misses are logged?", "the quality coordinator", [safety.4, ops.2]]
- ["What is the usable capacity of whichever stores more, the Hearthcell 5 or the Hearthcell 12?", "11.8 kWh", [cell5.1, cell12.1]]
- ["What does inverter code F48 mean?", null, []]
- ["How much does an optimiser cost?", null, []]
- ["What rate will I be paid for exported electricity?", null, []]
- ["How many vans does the Thornwick depot run?", null, []]
- ["Which pension scheme does the company use?", null, []]
- ["Do you replace gas boilers?", null, []]
