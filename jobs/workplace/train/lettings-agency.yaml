passages:
  holding:
    title: "Tenant guide: Applying"
    sentences:
    - "To take a property off the market, pay a holding deposit of one week's rent."
    - "It is forfeited if you withdraw or give misleading information."
    - "Background checks are carried out for us by Vettaline, who will contact your employer and your previous landlord."
    - "Applicants need a gross annual income of 30 times the monthly rent."
    - "Anyone below that threshold must supply a UK-based guarantor."
  deposit:
    title: "Tenant guide: Your deposit"
    sentences:
    - "The security deposit equals five weeks' rent and is lodged with a protection scheme within 30 days."
    - "Once deductions are agreed, the balance is released within ten working days."
    - "We never charge for fair wear and tear."
    - "Contested deductions are referred to the Resolutions team before they go to adjudication."
  rent:
    title: "Tenancy agreement"
    sentences:
    - "4.1 Rent falls due on the first of each month and shall be paid by standing order."
    - "4.2 Sums outstanding for more than 14 days bear interest at 3% above base rate."
    - "4.3 The Landlord may review the Rent once in any twelve months."
    - "4.4 Council tax, energy and broadband are the responsibility of the Tenant, while ground rent and service charges are met by the Landlord."
  conduct:
    title: "Tenancy agreement"
    sentences:
    - "7.1 The Tenant shall not sublet any part of the Premises, including through holiday rental platforms."
    - "7.2 Animals may be kept with the Landlord's written consent."
    - "7.3 No music shall be audible outside the Premises between 23:00 and 07:00."
    - "7.4 Visitors may remain for up to 21 consecutive nights."
    - "7.5 The Landlord or the Agent may enter to inspect on giving 48 hours' notice."
    - "7.6 The Tenant may end this agreement by serving two months' notice in writing."
  repairs:
    title: "Repairs FAQ"
    sentences:
    - "Something broken?"
    - "Log routine faults in the FixNest app, with a photo if you can."
    - "Heating and hot water jobs are passed to Emberwick Gas, and electrical ones to Voltham Services."
    - "Light bulbs and smoke alarm batteries are yours to replace."
    - "Outside office hours we only attend floods, break-ins and total loss of power."
  contractors:
    title: "Approved contractors"
    sentences:
    - "Emberwick Gas: call-out £85, attends within 24 hours, no Sunday cover."
    - "Voltham Services: call-out £70, attends within two working days."
    - "Brightmop does our end-of-tenancy cleans at a flat £160 per property."
    - "Every firm on this list must hold public liability cover of £2 million."
    - "Invoices without a works order number are sent back unpaid."
  fees:
    title: "Landlord services and fees"
    sentences:
    - "Let Only costs 60% of the first month's rent and covers advertising, viewings and the contract."
    - "Rent Collect is 8% of monthly rent."
    - "Full Care, at 13%, adds repairs handling and quarterly inspections."
    - "On that plan we authorise works of up to £250 without consulting you."
    - "Rental income is remitted to owners on the 8th of the month, together with a statement."
  teams:
    title: "Staff handbook: Teams"
    sentences:
    - "Negotiators sit at the front of the Corn Street branch and run all viewings."
    - "The Resolutions team works from the Wharf Road annexe, Monday to Thursday."
    - "Client Accounts reconciles the bank every morning and can be reached on extension 214."
    - "Compliance keeps track of licences and safety certificates."
  keys:
    title: "Staff handbook: Keys"
    sentences:
    - "Spare sets hang in the grey cabinet behind reception."
    - "Tag them with the property code, never the address, so that a finder cannot identify the home."
    - "Anything signed out must be back by 17:30."
    - "Tenants who mislay theirs are billed £18 per replacement."
    - "Tell the branch manager at once if a master key goes missing."
  mould:
    title: "Ticket 2208"
    sentences:
    - "Tenant at 14 Larch Court reports black mould on the bedroom ceiling."
    - "Surveyor attended 6 November and traced it to a blocked gutter."
    - "Cleared the same week; redecoration is booked for 27 November."
    - "Dehumidifier on loan in the meantime."
    - "Owner has offered £120 off December's rent as a goodwill gesture, which Client Accounts will apply."
  listing:
    title: "Particulars: 3 Tanner's Yard"
    sentences:
    - "A bright two-bedroom maisonette of 68 square metres, five minutes' walk from the station."
    - "Offered unfurnished at £1,175 a month and vacant from 3 February."
    - "There is one allocated bay in the rear courtyard for a car."
    - "Energy rating C, council tax band B."
  referencing:
    title: ""
    sentences:
    - "Notes from Monday's branch meeting."
    - "Vettaline now turns reports round in three working days, down from five."
    - "Saturday viewings will stop in January because too few people turn up."
    - "The student list for next autumn goes live on 15 November."
    - "Window cards are looking faded, and the trainee negotiator will reprint them."
  checkout:
    title: "Email: Before you move out"
    sentences:
    - "Dear tenant, your check-out appointment is now confirmed."
    - "An independent inventory clerk will compare each room against the original report, which takes about 90 minutes."
    - "You are welcome to be present but need not be."
    - "Please defrost the freezer and photograph the meters."
    - "Belongings left behind are stored for 28 days and then donated or disposed of."
questions:
- ["How much must I earn to qualify?", "30 times the monthly rent", [holding.3]]
- ["What if my salary is too low?", "supply a UK-based guarantor", [holding.3, holding.4]]
- ["How big is the security deposit?", "five weeks' rent", [deposit.0]]
- ["What's the penalty for paying late?", "interest at 3% above base rate", [rent.1]]
- ["who pays the gas and internet bills", "the Tenant", [rent.3]]
- ["My sister is coming over from abroad this summer and has nowhere else to sleep, so how long can she stay with me?", "up to 21 consecutive nights", [conduct.3]]
- ["What do I need before getting a cat?", "the Landlord's written consent", [conduct.1]]
- ["How much warning do I get before you come round?", "48 hours' notice", [conduct.4]]
- ["Where do I report a dripping tap?", "the FixNest app", [repairs.1]]
- ["How much insurance do our tradespeople need?", "£2 million", [contractors.3]]
- ["When do landlords get their money?", "the 8th of the month", [fees.4]]
- ["Which plan includes quarterly inspections?", "Full Care", [fees.2]]
- ["Why don't we write the street on key labels?", "so that a finder cannot identify the home", [keys.1]]
- ["lost my key what will it cost", "£18", [keys.3]]
- ["What caused the damp at Larch Court?", "a blocked gutter", [mould.0, mould.1]]
- ["When could we move into the Tanner's Yard place?", "3 February", [listing.1]]
- ["Why are Saturday viewings stopping?", "too few people turn up", [referencing.2]]
- ["How should rent be paid?", "by standing order", [rent.0]]
- ["I've already left the flat and just realised that my bike is still in the shed; how long will you keep it?", "28 days", [checkout.4]]
- ["Can I rent my spare room to tourists?", "no", [conduct.0]]
- ["Am I allowed to attend the final inspection?", "yes", [checkout.1, checkout.2]]
- ["How long does the firm that does background checks take?", "three working days", [holding.2, referencing.1]]
- ["Where are the people who deal with deposit disputes based?", "the Wharf Road annexe", [deposit.3, teams.1]]
- ["What does the boiler contractor charge for a visit?", "£85", [repairs.2, contractors.0]]
- ["How do I phone the team applying the Larch Court rent discount?", "extension 214", [mould.4, teams.2]]
- ["Which costs more, an end-of-tenancy clean or the goodwill gesture at Larch Court?", "end-of-tenancy cleans", [mould.4, contractors.2]]
- ["How much does a guarantor have to earn?", null, []]
- ["Which protection scheme holds my deposit?", null, []]
- ["How many bathrooms does 3 Tanner's Yard have?", null, []]
- ["What is the code for the key cabinet?", null, []]
- ["How many days of holiday do staff get?", null, []]
- ["Can you recommend a mortgage broker?", null, []]
