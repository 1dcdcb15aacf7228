passages:
  tickets:
    title: "Booking terms"
    sentences:
    - "Tickets are not refundable unless the performance is cancelled."
    - "They may be exchanged for another date up to 48 hours before curtain-up, for £2.50 each."
    - "Parties of twelve or more receive 20% off."
    - "Students can buy unsold seats for £9 on the day."
    - "Tickets that have not been posted are held at the kiosk in the lower foyer."
  visit:
    title: "Your visit"
    sentences:
    - "The auditorium opens 35 minutes before the show."
    - "Latecomers are admitted at the first scene change and may be seated at the back."
    - "Children under four are not allowed into evening performances."
    - "Drinks may be taken in, provided they are in plastic cups."
    - "Large bags must be left in the cloakroom."
    - "Anything found after the show is kept at the stage door for six weeks."
  access:
    title: "Your visit"
    sentences:
    - "There are eight wheelchair spaces, all in row H of the stalls."
    - "Step-free entry is from Cooper's Lane."
    - "An essential companion comes free of charge."
    - "Infrared headsets for patrons with hearing loss can be borrowed from the cloakroom."
    - "Captioned performances take place on the second Thursday of each run."
  spaces:
    title: "Venue hire: Our spaces"
    sentences:
    - "The Main House seats 612 on two levels and costs £2,300 a day."
    - "The Lantern Studio seats 90 and costs £480 a day."
    - "The Sail Loft, on the fourth floor, has a sprung floor, mirrors and an upright piano."
    - "All rates include one technician and exclude tax."
  hire:
    title: "Hire agreement, clauses 4 to 8"
    sentences:
    - "The Hirer shall pay one third of the fee on signature to secure the date."
    - "The Hirer shall carry public liability cover of not less than £5 million."
    - "Naked flame, pyrotechnics and haze require the written consent of the Technical Director."
    - "The premises shall be vacated by 23:30."
    - "The Theatre retains 15% of merchandise takings."
    - "Music licences are the Hirer's responsibility."
  autumn:
    title: "Autumn brochure"
    sentences:
    - "The Salt Orchard opens our season in the Main House on 12 September."
    - "This story of three sisters and a failing farm runs for 160 minutes, including an interval."
    - "Please note that it contains strobe lighting and a gunshot."
    - "In October, our new comedy Borrowed Ladders plays in the Lantern Studio."
    - "Stay behind on any Tuesday to meet the cast."
  winter:
    title: "Winter brochure"
    sentences:
    - "The Clockwork Goose is this year's family musical, playing from 29 November to 5 January."
    - "It runs for 110 minutes, with an interval and plenty of joining in."
    - "Schools' matinees begin at 10:15."
    - "A relaxed performance, with the house lights up and the sound turned down, is on 14 December."
  report:
    title: "Show report, performance 17"
    sentences:
    - "House: 544."
    - "Act Two started nine minutes late because the revolve jammed."
    - "The crew turned it by hand for the rest of the evening."
    - "The captain's coat tore during the fight and has been sent to Wardrobe for repair."
    - "One patron fainted in the circle and was looked after by ushers."
    - "Understudies are called tomorrow at 14:00 in the Sail Loft."
  departments:
    title: "Staff handbook: Departments"
    sentences:
    - "Wardrobe works from the basement of the annexe, next to the laundry."
    - "The scenic workshop is off site, at the old tram depot."
    - "The Development Office is run by the Deputy Chief Executive and handles grants and sponsorship."
    - "Marketing shares the top floor with Finance."
  backstage:
    title: "Staff handbook: Backstage"
    sentences:
    - "Performers must sign in no later than 40 minutes before curtain-up."
    - "If you are too unwell to go on, ring the Company Manager before noon."
    - "Stage weapons are locked in the prompt-side safe between shows."
    - "Nobody may work on the fly floor alone."
    - "Crew are entitled to eleven hours' rest between calls."
    - "Guests may visit dressing rooms after the performance if their names are left in advance."
  friends:
    title: "Support us"
    sentences:
    - "Membership of the Friends is £42 a year."
    - "Friends can book ten days ahead of the general public and are invited to one dress rehearsal each season."
    - "For £350 you can have a seat named, with a brass plaque that stays for a decade."
    - "If you are thinking of leaving us a gift in your will, the Development Office would be glad to talk."
  board:
    title: "Board minutes, March"
    sentences:
    - "Attendance averaged 71% of capacity over the winter."
    - "The upper bar will stay shut until June owing to a leaking roof."
    - "Repairs are estimated at £86,000, of which the council has offered half."
    - "Trustees agreed to freeze ticket prices for another year."
    - "A proposal to drop printed programmes was deferred."
questions:
- ["What does it cost to swap to a different night?", "£2.50", [tickets.1]]
- ["How big is the group discount?", "20%", [tickets.2]]
- ["where do i collect my tickets", "the kiosk in the lower foyer", [tickets.4]]
- ["My train is delayed and I'm going to miss the start, so when will they let me in?", "at the first scene change", [visit.1]]
- ["Where is lost property?", "the stage door", [visit.5]]
- ["Which entrance avoids stairs?", "Cooper's Lane", [access.1]]
- ["When are the shows with subtitles?", "the second Thursday of each run", [access.4]]
- ["How many wheelchair spaces are there?", "eight", [access.0]]
- ["How much deposit do we put down to rent the venue?", "one third of the fee", [hire.0]]
- ["Who has to approve candles on stage?", "the Technical Director", [hire.2]]
- ["what time do we have to be out of the building", "23:30", [hire.3]]
- ["How long is The Salt Orchard?", "160 minutes", [autumn.0, autumn.1]]
- ["Why did the second half go up behind schedule?", "the revolve jammed", [report.1]]
- ["I'm in the cast and have woken up with no voice at all, who should I call?", "the Company Manager", [backstage.1]]
- ["Where are prop guns kept?", "the prompt-side safe", [backstage.2]]
- ["How much of a head start do members get on sales?", "ten days", [friends.1]]
- ["Why is the upper bar shut?", "a leaking roof", [board.1]]
- ["When do schools' matinees begin?", "10:15", [winter.2]]
- ["How full were we last winter?", "71% of capacity", [board.0]]
- ["Does my carer get in without paying?", "yes", [access.2]]
- ["Can I bring my toddler, aged two, to a night show?", "no", [visit.2]]
- ["How many people fit in the room where Borrowed Ladders is on?", "90", [autumn.3, spaces.1]]
- ["Where is the team mending the captain's coat based?", "the basement of the annexe", [report.3, departments.0]]
- ["Who is in charge of the office that deals with legacies?", "the Deputy Chief Executive", [friends.3, departments.2]]
- ["On what floor is tomorrow's understudy call?", "the fourth floor", [report.5, spaces.2]]
- ["Which production opens earlier, The Clockwork Goose or The Salt Orchard?", "The Salt Orchard", [winter.0, autumn.0]]
- ["How much is the Sail Loft for a day?", null, []]
- ["Who directed The Salt Orchard?", null, []]
- ["What does the cloakroom charge per item?", null, []]
- ["How long does Borrowed Ladders last?", null, []]
- ["How do I reset my work email password?", null, []]
- ["What mileage rate can staff claim?", null, []]
