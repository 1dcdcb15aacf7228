passages:
  joining:
    title: "Using your library: Joining"
    sentences:
    - "Membership is free to anyone who lives, works or studies in the borough."
    - "Bring one document showing your address, and we will issue a card on the spot."
    - "Under-16s need the signature of a parent or guardian."
    - "Cards lapse after three years without use."
    - "A replacement for a lost one is £2.50."
  loans:
    title: "Using your library: Borrowing"
    sentences:
    - "Adults may have 15 items on loan at once."
    - "Books are issued for four weeks and DVDs for one."
    - "You can renew up to three times, unless another reader is waiting."
    - "Overdue items attract a charge of 20p per day, capped at £6 each."
    - "When we are shut, use the metal chute on Cooper Street for returns."
    - "Titles we do not stock can be requested from the Interlending Unit."
  central:
    title: "Branches: Central"
    sentences:
    - "Central Library opened in 1908 and holds about 90,000 volumes."
    - "Doors are open from 09:00 to 19:00, Monday to Saturday."
    - "The Lantern Room is on the third floor, reached by the lift behind the enquiry desk."
    - "Baby changing facilities are next to the picture books."
    - "There is no car park."
  millbrook:
    title: "Branches: Millbrook"
    sentences:
    - "Millbrook Library has served the east of the borough since 1964."
    - "It is closed on Wednesdays and Sundays."
    - "The number 27 bus stops directly outside, and there are two disabled parking bays."
    - "Its garden is tended by volunteers, who also run a seed swap each spring."
  computers:
    title: "Computers and printing FAQ"
    sentences:
    - "Members get 90 minutes a day on the public PCs at no cost."
    - "Log in with your card number and PIN."
    - "Printing is 15p a sheet in black and white or 60p in colour."
    - "Save your work to a memory stick, because the machines are wiped after every session."
    - "One-to-one help for beginners is offered by the Digital Buddies."
  events:
    title: "What's on this autumn"
    sentences:
    - "Rhyme Time, for babies and toddlers, is on Tuesdays at 10:30."
    - "No need to book."
    - "The crime fiction circle meets monthly at Millbrook Library."
    - "The Digital Buddies are in on Friday afternoons."
    - "Learners of English can practise with native speakers at Chatter Cafe."
    - "Tickets for the October poetry evening are £4, including a drink."
  history:
    title: "Local studies collection"
    sentences:
    - "Parish registers, old maps and the town newspaper on microfilm are consulted in the Lantern Room."
    - "None of this material may be taken home."
    - "Only pencils are permitted at the tables."
    - "Fragile items are kept off site, so give us 48 hours' notice."
    - "Permission to publish any photograph from the collection must be sought from the borough archivist."
  backoffice:
    title: "Staff manual"
    sentences:
    - "The Interlending Unit charges readers £7.50 for each request that it fills."
    - "Books with torn pages or broken spines go on the red trolley for mending."
    - "Fiction that has not been borrowed for 30 months is withdrawn and sold."
    - "Fines above £10 may be waived only by the duty librarian."
    - "Never disclose one reader's borrowing record to another, even a spouse."
  closing:
    title: "Staff manual"
    sentences:
    - "Announce closing a quarter of an hour beforehand, then check the toilets and study booths."
    - "Empty the kiosks and count the takings with a colleague present."
    - "Unclaimed belongings are held for 28 days and then given to charity."
    - "If the fire alarm sounds, lead the public to the war memorial and wait there for the all-clear."
  leak:
    title: "Incident log, 4 November"
    sentences:
    - "Water came through the ceiling of the teen area overnight."
    - "The contractor found a gutter blocked with leaves and has cleared it."
    - "Roughly 420 books were ruined, mostly graphic novels."
    - "Dehumidifiers are running, and the carpet will have to come up."
    - "We expect to reopen the area on 2 December."
  home:
    title: ""
    sentences:
    - "Thank you for asking about library services for your mother."
    - "Residents who cannot leave the house through age or illness qualify for Doorstep Reads."
    - "A volunteer calls every third week with a bag chosen to suit her tastes, and large print is available."
    - "There is no charge, and late fees never apply."
    - "If she has a tablet, she could also try audiobooks through PageStream."
  friends:
    title: "Management meeting minutes"
    sentences:
    - "Visits rose by 8% over the year."
    - "The PageStream subscription now costs £11,200 annually and was renewed after some discussion."
    - "Sunday opening at Central was rejected owing to a shortage of caretakers."
    - "New shelving for the children's area will be paid for by the Friends of the Library."
    - "Donations of used books remain welcome, apart from textbooks and encyclopaedias."
questions:
- ["I've mislaid my card, how much is a new one?", "£2.50", [joining.3, joining.4]]
- ["What do I need to sign up?", "one document showing your address", [joining.1]]
- ["How many things can I take out?", "15", [loans.0]]
- ["how long can i keep a novel", "four weeks", [loans.1]]
- ["What's the fine for being late?", "20p per day", [loans.3]]
- ["I work shifts and never get into town until well after you've locked up, so where can I drop my books off?", "the metal chute on Cooper Street", [loans.4]]
- ["Where can I change a nappy?", "next to the picture books", [central.3]]
- ["Which bus goes to Millbrook Library?", "number 27", [millbrook.0, millbrook.2]]
- ["How long can I use a computer for?", "90 minutes a day", [computers.0]]
- ["Why should I save my work to a memory stick?", "the machines are wiped after every session", [computers.3]]
- ["when is the singing session for little ones", "Tuesdays at 10:30", [events.0]]
- ["Who do I ask about putting one of your old pictures in my book?", "the borough archivist", [history.4]]
- ["Where should I put damaged stock?", "on the red trolley", [backoffice.1]]
- ["Who can write off a large debt on a reader's account?", "the duty librarian", [backoffice.3]]
- ["How long do we keep lost property?", "28 days", [closing.2]]
- ["Where's the evacuation assembly point?", "the war memorial", [closing.3]]
- ["When will the teen area reopen?", "2 December", [leak.0, leak.4]]
- ["How can a housebound person get books?", "Doorstep Reads", [home.1]]
- ["Why was Sunday opening turned down?", "a shortage of caretakers", [friends.2]]
- ["Can I use a pen while looking at the local studies material?", "no", [history.2]]
- ["I live elsewhere but my job is in the borough. Can I join?", "yes", [joining.0]]
- ["Which floor do I go to for parish registers?", "third floor", [history.0, central.2]]
- ["What does it cost to order a title you don't have?", "£7.50", [loans.5, backoffice.0]]
- ["When can a beginner get individual computer help?", "Friday afternoons", [computers.4, events.3]]
- ["Which days is the branch that hosts the crime fiction group shut?", "Wednesdays and Sundays", [events.2, millbrook.0, millbrook.1]]
- ["Which is older, Central or Millbrook?", "Central", [central.0, millbrook.0]]
- ["How many items can a child borrow?", null, []]
- ["How much does scanning cost?", null, []]
- ["What day is Chatter Cafe?", null, []]
- ["What was the repair bill for the water damage?", null, []]
- ["How do I apply for an allotment?", null, []]
- ["What is the staff pension contribution?", null, []]
