passages:
  volunteering:
    title: "Volunteer welcome pack"
    sentences:
    - "Thank you for joining Lantern Fields."
    - "We take volunteers from the age of 16 and ask for at least two shifts a month."
    - "Anyone who visits clients at home needs an enhanced background check, which we pay for."
    - "Your first three shifts are spent shadowing."
    - "If you can't make it, message the rota coordinator by the evening before."
    - "After six months we are happy to write you a reference."
  expenses:
    title: "Volunteer welcome pack"
    sentences:
    - "Nobody should be out of pocket for helping us."
    - "Car journeys are repaid at 42p a mile and bus fares in full."
    - "On shifts over five hours you may spend up to £5.50 on a meal."
    - "Submit receipts through Tallybook within eight weeks."
    - "Parking fines are never reimbursed."
  pantry:
    title: "Getting help: Food"
    sentences:
    - "The pantry opens on Tuesdays and Fridays at Cooper's Hall."
    - "You will need a voucher from a doctor, school or housing officer."
    - "Each parcel is meant to feed a household for four days."
    - "Halal and gluten-free versions are available on request."
    - "Housebound clients can have theirs brought by the Doorstep team."
  goods:
    title: "Shop FAQ"
    sentences:
    - "We welcome clean clothes, books, toys and crockery."
    - "We have to refuse cycle helmets and child car seats, since hidden crash damage cannot be ruled out."
    - "Please leave bags at the side door on Mill Lane, and only while we're open."
    - "Textiles that don't sell go to a recycler, who pays us by weight."
    - "Jewellery is valued by the Online Sales desk before it is priced."
  trustees:
    title: "Board minutes, 12 March"
    sentences:
    - "Seven of nine trustees attended."
    - "The treasurer reported unrestricted reserves of £184,000, equal to four months of running costs."
    - "The board agreed to close the Eastgate shop, as the landlord is doubling the rent."
    - "Its staff will transfer to the warehouse."
    - "Purchase of a refrigerated van was deferred until the autumn."
    - "The annual general meeting was fixed for 19 September."
  grant:
    title: "Grant agreement"
    sentences:
    - "The Ashcombe Valley Fund awards the Charity £96,000 over three years."
    - "The Grant shall be applied solely to the Warm Rooms project."
    - "Progress reports are due every six months."
    - "Any sum unspent at the end of the term shall be returned to the Funder."
    - "The Funder's logo may not be used without the written consent of its programme director."
  safeguarding:
    title: "Safeguarding policy"
    sentences:
    - "Any worry that a child or adult is being harmed must reach the designated safeguarding lead the same day."
    - "Write down what was said in the person's own words, and do not promise secrecy."
    - "Allegations about the lead go instead to the chair of trustees."
    - "Case records are retained for 25 years."
    - "Workers must not accept presents worth more than £10 from clients."
  walk:
    title: "Moonlight Walk: information for entrants"
    sentences:
    - "The walk sets off from the Corn Exchange at 21:00 on 7 June."
    - "It covers 14 km, all on paved paths."
    - "Entry is £18 and includes a T-shirt."
    - "We hope each walker will raise £120 in sponsorship."
    - "Dogs on leads are welcome."
    - "Last year's event brought in £41,300."
  giving:
    title: "Ways to give"
    sentences:
    - "Of every pound you give, 83p is spent directly on services."
    - "Monthly gifts can be changed or stopped by ringing Supporter Care."
    - "Cheques should be made out to Lantern Fields Trust."
    - "We never sell your details, and we do not fundraise door to door."
    - "The Winter Raffle is our other big earner, with entry at £2."
  services:
    title: "Annual report: Our work"
    sentences:
    - "Warm Rooms gave 640 older people a heated place to spend the afternoon."
    - "The Doorstep team, which travels by cargo bike, made 3,100 visits."
    - "Our advisers helped families write off £270,000 of debt."
    - "Demand for parcels rose by a fifth, mainly because the cannery closed."
  systems:
    title: ""
    sentences:
    - "Hi all, a few office updates."
    - "Tallybook now pays approved claims every second Thursday."
    - "The donor database will be read-only on 2 April while we merge duplicates."
    - "Collection tins must be counted by two unrelated people."
    - "The spare key to the safe has moved to the finance manager's drawer."
  premises:
    title: "Premises list"
    sentences:
    - "Cooper's Hall is leased from the parish council at a peppercorn rent."
    - "It has step-free access and a hearing loop."
    - "The warehouse is Unit 6, Brickfield Estate, and holds 80 pallets."
    - "Head office is above the library, and also houses Supporter Care and the Online Sales desk."
questions:
- ["How old must I be to help out?", "16", [volunteering.1]]
- ["Who do I tell if I'm ill and will miss my shift?", "the rota coordinator", [volunteering.4]]
- ["what do i get back for driving", "42p a mile", [expenses.1]]
- ["How much is the lunch allowance?", "up to £5.50", [expenses.2]]
- ["Which days is the pantry open?", "Tuesdays and Fridays", [pantry.0]]
- ["How long should the groceries last us?", "four days", [pantry.2]]
- ["Why won't you take my old bike helmet?", "hidden crash damage cannot be ruled out", [goods.1]]
- ["I've been clearing out my loft and have a boot full of jumpers and paperbacks, so where do I drop them off?", "the side door on Mill Lane", [goods.2]]
- ["Why is Eastgate shutting?", "the landlord is doubling the rent", [trustees.2]]
- ["when is the agm", "19 September", [trustees.5]]
- ["How often must we update the funder?", "every six months", [grant.2]]
- ["What happens to leftover grant money?", "returned to the Funder", [grant.3]]
- ["Who should hear about suspected abuse?", "the designated safeguarding lead", [safeguarding.0]]
- ["How long are safeguarding case records retained?", "25 years", [safeguarding.3]]
- ["How far is the Moonlight Walk?", "14 km", [walk.1]]
- ["What's my fundraising target?", "£120", [walk.3]]
- ["How do I cancel my regular donation?", "by ringing Supporter Care", [giving.1]]
- ["Why did demand for parcels rise?", "the cannery closed", [services.3]]
- ["Where is the spare safe key?", "the finance manager's drawer", [systems.4]]
- ["Can I bring my spaniel on the walk?", "yes", [walk.4]]
- ["Will you cover my parking ticket if I'm fined?", "no", [expenses.4]]
- ["Who is the landlord of the building the pantry uses?", "the parish council", [pantry.0, premises.0]]
- ["How do the people who deliver to housebound clients get around?", "by cargo bike", [pantry.4, services.1]]
- ["How many people benefited from the project the grant pays for?", "640", [grant.1, services.0]]
- ["When does the system I send receipts through pay out?", "every second Thursday", [expenses.3, systems.1]]
- ["Which is cheaper to enter, the Moonlight Walk or the Winter Raffle?", "The Winter Raffle", [walk.2, giving.4]]
- ["How much would the refrigerated van cost?", null, []]
- ["What is the top prize in the raffle?", null, []]
- ["How long does the background check take to come through?", null, []]
- ["How many people did the Moonlight Walk last year?", null, []]
- ["What is the chief executive paid?", null, []]
- ["Which countries do you send disaster relief to?", null, []]
