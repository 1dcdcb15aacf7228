passages:
  intake:
    title: "Office manual"
    sentences:
    - "No work may begin on a new matter until a conflict search has come back clear."
    - "Searches are run by the Business Acceptance unit, normally within four working hours."
    - "Individual clients must also produce a passport and a utility bill less than three months old."
    - "Where we have acted for the other side in the past six years, only the senior partner may authorise us to take the instruction."
    - "Keep the result on the matter file."
  time:
    title: "Office manual"
    sentences:
    - "Fee earners record their time in Tallybook, in units of six minutes."
    - "Entries for the week are locked at noon on the following Monday."
    - "Associates are expected to reach 1,350 chargeable hours a year, and up to 50 pro bono hours count towards that figure."
    - "Travel is recorded at half rate unless you were working on the file during the journey."
  fees:
    title: "Terms of engagement: 4. Our charges"
    sentences:
    - "4.1 Our hourly rates are £410 for a partner, £265 for an associate and £130 for a trainee, all exclusive of VAT."
    - "4.2 An initial consultation of up to half an hour carries no charge."
    - "4.3 Invoices fall due 21 days after delivery."
    - "4.4 Overdue sums attract interest at 6% a year, and we may stop acting until they are settled."
    - "4.5 We do not accept cash in any amount."
    - "4.6 Court fees and counsel's fees are billed in addition."
  complaints:
    title: "Terms of engagement: 9. Concerns"
    sentences:
    - "If any part of our service disappoints you, please raise it first with the solicitor running your matter."
    - "Anything still unresolved after ten days passes to the Client Care Panel."
    - "You will not be billed for time spent looking into it."
    - "You may end our retainer at any time by written notice, but we may hold your papers until our account is paid."
  teams:
    title: "Who sits where"
    sentences:
    - "Business Acceptance is on the third floor and answers on extension 2140."
    - "The Cashiers are on the first floor, extension 2205, and report to the finance director."
    - "Document Production works from the annexe and stays open until 22:00 on weekdays."
    - "The Client Care Panel has no office of its own; it convenes on alternate Thursdays under the head of probate."
  archive:
    title: "Closing a file"
    sentences:
    - "Return all original documents to the client before you close a matter."
    - "Closed files are boxed and sent to the Fenmoor depot."
    - "Litigation files are shredded after seven years and conveyancing files after fifteen years."
    - "Signed wills are never destroyed and never leave the building: they stay in the basement strongroom."
    - "A box can be recalled for £18, which is not passed on to the client."
  fraud:
    title: "Incident report 24-07"
    sentences:
    - "On 9 May a buyer received an email, apparently from us, giving new bank details for her deposit."
    - "She sent £32,000 before ringing the office."
    - "Her bank froze the receiving account and recovered all but £4,500."
    - "Our own systems were not breached; the fraudster had learned the completion date from the estate agent's hacked mailbox."
    - "From now on, our account details are given to clients only by posted letter."
  partners:
    title: "Partners' meeting, 3 September"
    sentences:
    - "Agreed to close the immigration practice at the year end because legal aid rates no longer cover its costs."
    - "Its two solicitors move to Employment."
    - "Indemnity insurance renewed; premium up 11%."
    - "The Family team now has 14 lawyers and has outgrown its corner, while Employment, with 9, has desks to spare."
    - "Decision on a second office deferred to January."
  bundles:
    title: "Litigation know-how: Court bundles"
    sentences:
    - "Do not paginate a bundle yourself."
    - "Send the index and papers to Document Production at least three working days before the filing deadline."
    - "Each lever arch file holds no more than 350 pages, printed on one side."
    - "Electronic bundles must be searchable and bookmarked."
    - "If you think a court deadline has been missed, tell the risk partner at once and say nothing to the client until you have."
  trainees:
    title: "Trainee FAQ"
    sentences:
    - "Your training contract is made up of four seats of six months each."
    - "One of them has to be in Litigation; the rest are allocated by preference."
    - "The firm pays for your professional exams, including one resit."
    - "You get five days of study leave a year on top of holiday."
    - "Newly qualified vacancies are announced each April."
  tallybook:
    title: "IT notice"
    sentences:
    - "Tallybook will be unavailable on Saturday 19 October while it moves to version 8."
    - "The upgrade adds multiple timers and a phone app."
    - "Saved narratives will carry over, but unposted drafts will be lost, so please post them by Friday evening."
    - "The document store and email are not affected."
  rooms:
    title: ""
    sentences:
    - "Dear all, a reminder that clients must not be taken beyond the ground floor."
    - "Mediations should be booked into the Linden Room, as it is the only one with soundproofing."
    - "Sandwiches can be ordered through reception with a day's notice."
    - "Please wipe the whiteboard and take all papers with you when you leave."
  facilities:
    title: "Meeting rooms"
    sentences:
    - "Alder Room: seats 4, no screen, suitable for will signings and short first appointments."
    - "Linden Room: seats 12, with video link and a hearing loop."
    - "Boardroom: seats 26, and is reserved for the partners every Tuesday morning."
    - "All three are on the ground floor, with step-free access from the street."
questions:
- ["What ID does a private person need to become a client?", "a passport and a utility bill", [intake.2]]
- ["Who can approve a case against a former client?", "the senior partner", [intake.3]]
- ["When is my timesheet cut-off?", "noon on the following Monday", [time.1]]
- ["What's the annual billing target for associates?", "1,350 chargeable hours", [time.2]]
- ["how long do i have to pay your bill", "21 days", [fees.2]]
- ["What is the penalty for paying late?", "interest at 6% a year", [fees.3]]
- ["How much is a trainee's hourly rate?", "£130", [fees.0]]
- ["How do I fire you as my lawyers?", "by written notice", [complaints.3]]
- ["How long do we keep records of house purchases?", "fifteen years", [archive.2]]
- ["My late father made his will with you years ago and I am now sorting out his estate, so where would the original be kept?", "the basement strongroom", [archive.3]]
- ["What does retrieving an archived file cost?", "£18", [archive.4]]
- ["How much did the scam victim lose in the end?", "£4,500", [fraud.2]]
- ["Why are we dropping visa work?", "legal aid rates no longer cover its costs", [partners.0]]
- ["By how much did the indemnity insurance premium rise?", "11%", [partners.2]]
- ["I filed a defence late, who needs to know?", "the risk partner", [bundles.4]]
- ["Which rotation is compulsory for trainees?", "Litigation", [trainees.0, trainees.1]]
- ["how much time off do i get for revision", "five days", [trainees.3]]
- ["When are newly qualified vacancies announced?", "each April", [trainees.4]]
- ["How do I get lunch for a client meeting?", "through reception", [rooms.2]]
- ["Can I settle my bill in banknotes?", "no", [fees.4]]
- ["Is the first short appointment free?", "yes", [fees.1]]
- ["What extension do I ring to chase a conflict search?", "2140", [intake.0, intake.1, teams.0]]
- ["How often does the group that hears escalated complaints meet?", "on alternate Thursdays", [complaints.1, teams.3]]
- ["How many people fit in the room we use for mediations?", "12", [rooms.1, facilities.1]]
- ["When will the time recording system be down?", "Saturday 19 October", [time.0, tallybook.0]]
- ["Which is on a higher floor, Business Acceptance or the Linden Room?", "Business Acceptance", [facilities.1, facilities.3, teams.0]]
- ["What is the hourly rate for a paralegal?", null, []]
- ["Which company provides our indemnity insurance?", null, []]
- ["How much are trainees paid?", null, []]
- ["What are the opening hours of the Fenmoor depot?", null, []]
- ["Is there anywhere to lock up a bike?", null, []]
- ["How many weeks of maternity pay do we get?", null, []]
