passages:
  cancel:
    title: "Patient guide: Appointments"
    sentences:
    - "We ask for 48 hours' notice if you cannot attend."
    - "Missed visits are charged at £35, which must be settled before you book again."
    - "Anyone arriving more than ten minutes behind time may be asked to rebook."
    - "If you think a charge is unfair, the Patient Accounts team will review it."
    - "Reminders go out by text two days ahead."
  fees:
    title: "Price list 2025"
    sentences:
    - "New patient examination, including two small X-rays: £79."
    - "Hygienist visit, 30 minutes: £68."
    - "White fillings start at £120."
    - "A porcelain crown is £640 and is guaranteed for five years."
    - "Home whitening is £310 and is not supplied to under-18s."
    - "Courses of treatment above £500 can be spread over monthly instalments through EasySmile."
  finance:
    title: "Patient guide: Paying"
    sentences:
    - "Payment is due at the end of each visit, by card or cash."
    - "We stopped taking cheques in 2021."
    - "EasySmile agreements run for up to 18 months and carry no interest."
    - "Applicants need a UK bank account and proof of address."
    - "Receipts for insurers are printed on request."
  extraction:
    title: "After your extraction"
    sentences:
    - "Bite firmly on the gauze for 20 minutes."
    - "Do not rinse today, as this can dislodge the clot."
    - "From tomorrow, bathe the area with warm salt water after every meal."
    - "Avoid tobacco for at least 72 hours."
    - "Discomfort is best managed with paracetamol; aspirin may make bleeding worse."
    - "Swelling usually peaks on the second day and then settles."
    - "Stitches, if you have any, dissolve by themselves."
  urgent:
    title: ""
    sentences:
    - "Toothache that can't wait?"
    - "We hold back six slots each weekday and release them by phone at 08:15."
    - "At night and on public holidays, calls divert to the Riverside Urgent Dental Hub."
    - "A knocked-out adult tooth should be carried in milk and never scrubbed."
    - "Facial swelling that affects breathing needs a hospital straight away."
  decon:
    title: "Clinical procedures manual"
    sentences:
    - "Used instruments travel to the decontamination room in red lidded boxes."
    - "They pass through the washer-disinfector and are then inspected under the magnifier."
    - "The autoclave runs at 134°C with a three-minute hold."
    - "Once pouched and sealed, sterile items may be stored for twelve months."
    - "The lead nurse countersigns the cycle log every Friday."
    - "A failed cycle means the whole load is processed again."
  sharps:
    title: "Clinical procedures manual"
    sentences:
    - "Following a needlestick injury, wash the wound under running water and do not suck it."
    - "Report it at once to the practice manager, who arranges blood tests."
    - "Yellow bins are sealed when three-quarters full."
    - "The waste contractor collects them on alternate Wednesdays."
    - "Needles are never resheathed by hand."
  teams:
    title: "Staff handbook: Who sits where"
    sentences:
    - "Reception covers the front desk and the phones from 08:00 to 18:00."
    - "Patient Accounts works from the top-floor office and is on extension 214."
    - "The Recall team shares that office on Mondays and Thursdays."
    - "Staff leave their cars behind the library, since our four bays are kept for patients."
  rooms:
    title: "Building notes"
    sentences:
    - "Surgery 1 is on the ground floor and is the only one that takes a wheelchair."
    - "Surgery 2 was refitted in 2019 and houses the panoramic X-ray unit."
    - "Surgery 3, at the back of the first floor, was refitted in 2023."
    - "The defibrillator hangs beside the staff kitchen door."
    - "There is no lift."
  sedation:
    title: "FAQ for anxious patients"
    sentences:
    - "Plenty of people dread the chair, so tell us if you do."
    - "We offer intravenous sedation on Tuesday mornings, always in Surgery 3."
    - "You will be drowsy but awake, and may remember little afterwards."
    - "A responsible adult must escort you home."
    - "You must not drive or sign legal papers until the next day."
  ticket:
    title: "Ticket 2208"
    sentences:
    - "Reported 4 March: suction dead in Surgery 2, nine patients moved."
    - "Engineer traced the fault to a clogged amalgam separator."
    - "Cartridge swapped, room back in use by 14:00."
    - "Repair invoiced at £415."
    - "Nurses to check the fill indicator weekly from now on."
    - "Closed, no further action."
  meeting:
    title: "Practice meeting, 12 May"
    sentences:
    - "Saturday opening ends in July because too few nurses volunteered."
    - "Patient charts move from the old server to ChartNest on 2 September."
    - "Everyone gets half a day of training beforehand."
    - "We agreed to switch to nitrile gloves throughout after two latex reactions."
    - "The waiting room repaint is postponed."
  it:
    title: "Staff handbook: Systems"
    sentences:
    - "Lock your screen whenever you leave the room."
    - "ChartNest is backed up every four hours to an off-site data centre."
    - "The rota lives in ShiftLeaf, where you also request holiday."
    - "Adult records are retained for eleven years after the last visit."
    - "Personal phones must not be used for clinical photographs."
questions:
- ["What's the penalty for a no-show?", "£35", [cancel.1]]
- ["How far ahead do I need to cancel?", "48 hours", [cancel.0]]
- ["how much is a first check-up", "£79", [fees.0]]
- ["How long is a crown guaranteed for?", "five years", [fees.3]]
- ["I had a molar pulled this morning and I'm going to a party on Friday, so how long until I can smoke?", "at least 72 hours", [extraction.3]]
- ["Which painkiller should I take?", "paracetamol", [extraction.4]]
- ["Why shouldn't I rinse on the day of an extraction?", "this can dislodge the clot", [extraction.1]]
- ["When should I ring for a same-day emergency appointment?", "08:15", [urgent.0, urgent.1]]
- ["How do I transport a tooth that came out in a fall?", "in milk", [urgent.3]]
- ["How hot does the steriliser get?", "134°C", [decon.2]]
- ["Who countersigns the cycle log?", "The lead nurse", [decon.4]]
- ["Who do I tell if I prick myself?", "the practice manager", [sharps.0, sharps.1]]
- ["where can employees park", "behind the library", [teams.3]]
- ["Where is the defibrillator?", "beside the staff kitchen door", [rooms.3]]
- ["Which treatment room has disabled access?", "Surgery 1", [rooms.0]]
- ["What caused the suction breakdown?", "a clogged amalgam separator", [ticket.0, ticket.1]]
- ["Why are we dropping weekend hours?", "too few nurses volunteered", [meeting.0]]
- ["I'm new and want a week off in August for a family wedding, what app do I book it in?", "ShiftLeaf", [it.2]]
- ["When are the yellow bins sealed?", "when three-quarters full", [sharps.2]]
- ["Can my 15-year-old get her teeth bleached?", "no", [fees.4]]
- ["Will I be conscious under sedation?", "yes", [sedation.1, sedation.2]]
- ["What extension do I dial to dispute a missed-visit charge?", "214", [cancel.3, teams.1]]
- ["What is the longest I can take to pay off expensive treatment in instalments?", "18 months", [fees.5, finance.2]]
- ["Where in the building is the room used for sedation?", "the back of the first floor", [sedation.1, rooms.2]]
- ["How often is the new patient chart system backed up?", "every four hours", [meeting.1, it.1]]
- ["Which costs more, a porcelain crown or the suction repair?", "porcelain crown", [ticket.3, fees.3]]
- ["How much is a root canal?", null, []]
- ["Who manufactures the autoclave?", null, []]
- ["What is the address of the Riverside Urgent Dental Hub?", null, []]
- ["How long must I fast before sedation?", null, []]
- ["What is the employer pension contribution?", null, []]
- ["Which charity does the practice support?", null, []]
