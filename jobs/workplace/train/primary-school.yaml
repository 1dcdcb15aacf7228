passages:
  day:
    title: "Parent handbook"
    sentences:
    - "Gates open at 8:35 and the register is taken at 8:50."
    - "Children arriving after that must come in through the front office so that we can sign them in."
    - "Infants are dismissed at 15:10 and juniors at 15:20."
    - "Pupils may walk home unaccompanied from Year 5, with your written consent."
    - "Anyone not collected by 15:35 is taken to Owls Club, and the usual session fee applies."
  absence:
    title: "Parent handbook"
    sentences:
    - "If your child is unwell, leave a message on the absence line before 9:15 each day."
    - "After vomiting or diarrhoea they must stay away for 48 hours."
    - "Head lice are not a reason to miss school."
    - "Term-time leave is granted only in exceptional circumstances, and only by the headteacher."
    - "When attendance drops below 90% we invite you to meet the Family Support team."
  clubs:
    title: "Wraparound care"
    sentences:
    - "Larks Club runs from 7:30 in the dining hall and costs £4.20 a morning, including toast and cereal."
    - "It has 30 places."
    - "Owls Club runs in the library until 17:45 and costs £9.50 a session."
    - "Brothers and sisters get 15% off."
    - "Neither club operates on training days or in the holidays."
  meals:
    title: "Lunches and snacks"
    sentences:
    - "Hot meals are free up to the end of Year 2 and £2.65 a day after that."
    - "Choose and pay in Satchelpay by Sunday night for the week ahead."
    - "There is always a meat-free option."
    - "Packed lunches must not contain nuts or sesame, as several pupils have severe allergies."
    - "Please send water only in drinks bottles."
  uniform:
    title: "Uniform"
    sentences:
    - "Bottle-green jumper or cardigan, white polo shirt, grey trousers or skirt, black shoes."
    - "The logo is optional."
    - "No jewellery other than plain studs, which must be taped for PE."
    - "Good-quality used items are sold by the Friends association on the first Friday of each month."
    - "Unnamed belongings end up in the blue chest beside the hall, which is emptied every half term."
  medicine:
    title: "Policy 12: Medicines in school"
    sentences:
    - "Staff will administer prescribed medicine only where it is needed four or more times a day."
    - "It must arrive in the pharmacy's packaging together with a completed form M2."
    - "Inhalers are kept in the child's classroom so that they are always within reach."
    - "All other medicines are locked in the first aid room."
    - "Parents are telephoned after any bump to the head, however slight."
  farm:
    title: "Letter to Year 3 families"
    sentences:
    - "On Tuesday 14 May, Year 3 will visit Brackenfold Farm as part of our topic on food."
    - "We travel by coach and expect to be back by 15:00."
    - "We are asking for a voluntary contribution of £13 per child."
    - "Children will need wellingtons and a waterproof coat."
    - "If you can come along as a helper, please tell the class teacher by 3 May."
  castle:
    title: "Letter to Year 4 families"
    sentences:
    - "Our visit to Harlow Keep has been moved from 6 June to 20 June because the tower stairs are being repaired."
    - "The contribution stays at £17 per child, and consent already given still stands."
    - "Children may bring up to £3 for the gift shop."
    - "We will go by train, so please be at school by 8:15."
  governors:
    title: "Governing body minutes, 22 January"
    sentences:
    - "Roll stands at 312, eleven fewer than last year."
    - "The hall roof is leaking again; repairs estimated at £27,000 will be done over Easter."
    - "Meanwhile indoor PE has moved to the Willow Building."
    - "Governors approved a new phonics scheme from September."
    - "The plan to drop French was rejected after objections from parents."
    - "Next meeting 18 March."
  site:
    title: "Notes for supply teachers"
    sentences:
    - "Collect a lanyard and a laptop from the office on arrival."
    - "The Willow Building is behind the staff car park, and its door code is 5709."
    - "On a continuous bell, lead your class to the far end of the playing field."
    - "Any worry about a child's welfare goes to the deputy head the same day."
    - "Mark in purple, please, and leave a short note for the class teacher."
  support:
    title: "Help for families"
    sentences:
    - "Our Family Support team holds a drop-in on Wednesday mornings, with no appointment needed."
    - "They can advise on sleep, behaviour, housing and benefit forms."
    - "The inclusion lead is the person to see about dyslexia, speech or other learning needs."
    - "Interpreters can be arranged with a week's notice."
  newsletter:
    title: ""
    sentences:
    - "Well done to Otter class, who won the attendance cup this week!"
    - "The spring fair brought in £2,140, all of which will go on a new climbing frame."
    - "A reminder that Satchelpay is run for us by the county council, so we cannot reset passwords in the office."
    - "Scooters must be pushed, not ridden, inside the gates."
    - "Dogs are not permitted anywhere on the grounds, even if carried."
questions:
- ["What's the earliest we can get through the gates?", "8:35", [day.0]]
- ["Where do we go if we're running late?", "the front office", [day.1]]
- ["When can my son leave school on his own?", "from Year 5", [day.3]]
- ["how long off school after a tummy bug", "48 hours", [absence.1]]
- ["My sister is getting married abroad in October and we would miss three days of lessons, so who has to agree to that?", "the headteacher", [absence.3]]
- ["How do I report that my daughter is sick?", "leave a message on the absence line", [absence.0]]
- ["How much is breakfast club?", "£4.20 a morning", [clubs.0]]
- ["What's the sibling discount?", "15%", [clubs.3]]
- ["Which foods are banned from lunchboxes?", "nuts or sesame", [meals.3]]
- ["Where is lost property?", "the blue chest beside the hall", [uniform.4]]
- ["when can i buy second hand uniform", "the first Friday of each month", [uniform.3]]
- ["What paperwork do you need to give my child antibiotics?", "form M2", [medicine.1]]
- ["Where are inhalers kept?", "in the child's classroom", [medicine.2]]
- ["Why was the Year 4 trip postponed?", "the tower stairs are being repaired", [castle.0]]
- ["How many pupils does the school have?", "312", [governors.0]]
- ["How much will the hall roof repairs cost?", "£27,000", [governors.1]]
- ["Who do I tell about a safeguarding concern?", "the deputy head", [site.3]]
- ["What will the spring fair money be spent on?", "a new climbing frame", [newsletter.1]]
- ["Which class won the attendance cup?", "Otter class", [newsletter.0]]
- ["Can I bring our puppy into the playground?", "no", [newsletter.4]]
- ["Do school dinners cater for vegetarians?", "yes", [meals.2]]
- ["Until what time is the club for uncollected children open?", "17:45", [day.4, clubs.2]]
- ["When is the drop-in of the team that meets parents about low attendance?", "Wednesday mornings", [absence.4, support.0]]
- ["What is the door code for the place where indoor PE is held now?", "5709", [governors.2, site.1]]
- ["Who operates the system we use to pay for dinners?", "the county council", [meals.1, newsletter.2]]
- ["Which visit costs more, Brackenfold Farm or Harlow Keep?", "Harlow Keep", [farm.0, farm.2, castle.0, castle.1]]
- ["How many places does Owls Club have?", null, []]
- ["What is the phone number of the absence line?", null, []]
- ["What is the new phonics scheme called?", null, []]
- ["How much is a jumper with the logo?", null, []]
- ["Who gives violin lessons?", null, []]
- ["When do secondary school applications close?", null, []]
