passages:
  visiting:
    title: "Ward 7B: Information for families"
    sentences:
    - "Visiting runs from 14:00 to 19:30 every day, including bank holidays."
    - "We allow no more than two people at a bedside."
    - "Please leave cut flowers at home, as the water in vases can harbour bacteria."
    - "Anyone who has had vomiting or diarrhoea must stay away until they have been clear for 48 hours."
    - "Relatives of a dying patient may remain overnight, and we will make up a bed in the Willow Room."
  meals:
    title: "Ward 7B: Information for families"
    sentences:
    - "Lunch is served at 12:15 and supper at 17:00."
    - "Menu cards are collected the evening before by the ward host."
    - "Halal, kosher and vegan dishes are always available."
    - "A red tray tells staff that the patient needs help with eating."
    - "We cannot reheat food brought from home."
  rooms:
    title: "Induction pack: Finding your way"
    sentences:
    - "The ward has 28 beds, in four bays and four side rooms."
    - "Bay A, nearest the nurses' station, is kept for those who are confused or likely to fall."
    - "The Willow Room is opposite the linen store and has its own shower."
    - "Staff lockers are in the basement; bring your own padlock."
    - "The resuscitation trolley lives in the alcove beside Bay C."
    - "Its seal is checked on every night shift."
  drugs:
    title: "Medicines procedure MP-12"
    sentences:
    - "Controlled drugs shall be signed out by two registered nurses."
    - "The cupboard keys remain with the shift coordinator at all times."
    - "Any discrepancy in the register is to be reported to the Medicines Safety Group before the shift ends."
    - "The drug fridge must be kept between 2 and 8 degrees."
    - "Insulin pens are labelled for a single patient and discarded 28 days after first use."
    - "Staff wearing a purple tabard are on the drug round and must not be interrupted."
  committees:
    title: "Division of Medicine: Standing groups"
    sentences:
    - "The Medicines Safety Group is chaired by the deputy chief pharmacist and meets on the first Tuesday of the month."
    - "The Falls Panel, led by the consultant geriatrician, meets every other Friday."
    - "Papers for either are due five working days ahead."
    - "Students are welcome to observe."
  sickness:
    title: "Induction pack: Rota and absence"
    sentences:
    - "Long days start at 07:15 and nights at 19:45."
    - "If you are too unwell to work, ring the site manager on bleep 2201 at least three hours before you are due."
    - "A text to a colleague does not count."
    - "From the eighth day of absence we need a fit note."
    - "You may swap shifts with someone of the same band, provided that the change is entered in RotaBoard."
    - "Requests for Christmas leave close on 30 September."
  fall:
    title: "Incident 20-5583"
    sentences:
    - "Patient in bed 14 found on the bathroom floor at 03:40."
    - "Bruising to left hip, no fracture on X-ray."
    - "She had slipped on water from a leaking basin trap."
    - "Call bell was within reach but not used."
    - "Next of kin informed at 07:00."
    - "Estates replaced the trap the same morning, and the case has been referred to the Falls Panel."
  discharge:
    title: "Going home"
    sentences:
    - "We aim to free your bed by 11:00 on the day that you leave."
    - "If your lift has not arrived by then, a porter will take you to the Departure Lounge."
    - "You will be given a fortnight's supply of any new tablets."
    - "A summary of your stay goes electronically to your GP."
    - "Crutches and frames that you no longer need can be dropped off at any community clinic."
  site:
    title: "Around the hospital"
    sentences:
    - "The Departure Lounge, on the ground floor of the East Wing, stays open until 20:00 on weekdays."
    - "Hot drinks there are free."
    - "The multi-storey car park charges £2.40 an hour, capped at £11 a day."
    - "Blue badge holders pay nothing."
    - "The chapel and prayer room never close."
  pumps:
    title: "Email: New infusion pumps"
    sentences:
    - "Dear all, the old grey pumps are being withdrawn on 3 March because spare parts are no longer made."
    - "Their replacement is the Flowmate 5."
    - "Nobody may use one before completing the 40-minute practical session."
    - "Its battery lasts nine hours, so plug it back in after every transfer."
    - "Faulty pumps should be tagged and sent to Clinical Engineering."
  contacts:
    title: ""
    sentences:
    - "Clinical Engineering: extension 4418, weekdays 08:00 to 16:00."
    - "Porters: extension 4100, day and night."
    - "Estates: extension 4730 for leaks, lights and heating."
    - "Interpreters are booked through the switchboard, which needs a day's notice for sign language."
    - "For a cardiac arrest dial 2222 and state the ward."
  property:
    title: "Patient property policy"
    sentences:
    - "Cash above £50 and all jewellery should be deposited with the General Office, which issues a receipt."
    - "The Trust accepts no liability for items kept at the bedside."
    - "Dentures and hearing aids are stored in lidded yellow pots, never wrapped in tissue."
    - "Unclaimed belongings are held for three months and then donated to the hospital charity."
  huddle:
    title: "Ward meeting notes, 9 February"
    sentences:
    - "Hand hygiene audit came back at 91%, against a target of 95%."
    - "Most misses were after touching curtains and bed rails."
    - "Side room 2 stays shut until Monday for repainting."
    - "Patients' top grievance in the January survey was noise from bin lids."
    - "The housekeeper will price soft-close replacements."
    - "Two healthcare assistant posts remain vacant."
questions:
- ["How many of us can see Mum at once?", "two", [visiting.1]]
- ["Why are bouquets discouraged?", "the water in vases can harbour bacteria", [visiting.2]]
- ["I had a stomach bug at the weekend and feel fine now, and my father keeps asking for me, so how long must I be symptom-free before coming in?", "48 hours", [visiting.3]]
- ["when is the evening meal", "17:00", [meals.0]]
- ["What does a red tray mean?", "the patient needs help with eating", [meals.3]]
- ["Where's the crash cart?", "in the alcove beside Bay C", [rooms.4]]
- ["Who carries the keys for the controlled drugs?", "the shift coordinator", [drugs.0, drugs.1]]
- ["How long is opened insulin good for?", "28 days", [drugs.4]]
- ["Who do I call in sick to?", "the site manager", [sickness.1]]
- ["What's the deadline for booking time off over the festive period?", "30 September", [sickness.5]]
- ["What caused the bed 14 patient's accident?", "water from a leaking basin trap", [fall.0, fall.2]]
- ["How much medication will I be sent home with?", "a fortnight's supply", [discharge.2]]
- ["where do i return walking aids", "any community clinic", [discharge.4]]
- ["What's the most I'd pay for a day's parking?", "£11", [site.2]]
- ["Why are we getting rid of the grey pumps?", "spare parts are no longer made", [pumps.0]]
- ["How do I arrange a translator?", "through the switchboard", [contacts.3]]
- ["Which department can look after my wedding ring?", "the General Office", [property.0]]
- ["What did patients complain about most?", "noise from bin lids", [huddle.3]]
- ["How many beds does the ward have?", "28", [rooms.0]]
- ["Can I get plant-based meals?", "yes", [meals.2]]
- ["Will staff warm up the soup I made for my husband?", "no", [meals.4]]
- ["Where is the room in which a dying patient's family can sleep?", "opposite the linen store", [visiting.4, rooms.2]]
- ["Who heads the group that is told when the drugs register doesn't add up?", "the deputy chief pharmacist", [drugs.2, committees.0]]
- ["When does the place where I wait for my ride home close on weekdays?", "20:00", [discharge.1, site.0]]
- ["What number do I ring for the people who take broken pumps?", "extension 4418", [pumps.4, contacts.0]]
- ["Which begins earlier in the day, visiting or lunch?", "Lunch", [visiting.0, meals.0]]
- ["What time is breakfast served?", null, []]
- ["How much does a Flowmate 5 cost?", null, []]
- ["How old was the patient who fell in the bathroom?", null, []]
- ["What is the extra pay for a night shift?", null, []]
- ["How do I register a birth?", null, []]
- ["What is the guest wifi password?", null, []]
