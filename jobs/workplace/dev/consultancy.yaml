passages:
  travel:
    title: "Consultant handbook: Travel"
    sentences:
    - "Book all flights and hotels through Wayfarer."
    - "Economy is the rule unless the flight exceeds seven hours."
    - "Rooms are capped at £210 a night in London and £140 elsewhere."
    - "Using your own car is reimbursed at 45p a mile."
    - "Loyalty points are yours to keep."
    - "Trips to high-risk countries need the consent of the chief operating officer."
  expenses:
    title: "Consultant handbook: Expenses"
    sentences:
    - "Submit receipts within five weeks of spending the money."
    - "Your engagement manager approves them, and payment follows with the next salary run."
    - "Dinner away from home is covered up to £38."
    - "Fines, minibar items and gym passes are never reimbursed."
    - "A gift from a client worth over £75 must be declared to the Ethics Office."
  bench:
    title: "Consultant handbook: Between projects"
    sentences:
    - "We expect consultants to bill 78% of their hours over the year."
    - "When an assignment ends, tell the Resourcing desk and refresh your profile."
    - "Unassigned time is best spent on proposals."
    - "You may decline one placement a year without giving a reason."
    - "After three years with us you can take an unpaid sabbatical of up to six months."
  sow:
    title: "Statement of work: Project Heron"
    sentences:
    - "The Firm will review the warehouse network of Marlstone Grocers over eleven weeks."
    - "The fee is fixed at £385,000, of which a quarter is payable on signature."
    - "The final report shall be delivered by 28 November."
    - "Implementation of the recommendations is outside the scope."
    - "Neither party shall solicit the other's employees for twelve months after completion."
    - "The work will be carried out by the Supply Chain practice."
  heron:
    title: "Heron steering committee notes"
    sentences:
    - "We are running nine days behind because the transport data arrived incomplete."
    - "Early modelling points to closing the Doncaster depot."
    - "That would save about £2.1 million a year."
    - "The client's finance director doubts our fuel price assumption and wants a second scenario."
    - "Nothing is to be said to depot staff until the union has been briefed."
    - "Next session: 6 November."
  lantern:
    title: "Case study: Project Lantern"
    sentences:
    - "A regional insurer asked us why its customers were leaving."
    - "Over 20 weeks our team interviewed 160 former policyholders."
    - "Price mattered less than expected; the real irritant was slow claims handling."
    - "We redesigned the process with our FlowLens toolkit, cutting settlement from 31 days to 12."
    - "Renewals recovered within a year."
  practices:
    title: "About the firm"
    sentences:
    - "The Supply Chain practice has 46 consultants and is run from Manchester."
    - "Financial Services, our oldest practice, is based in Edinburgh."
    - "The Ethics Office answers to the senior independent partner."
    - "The Resourcing desk allocates people to projects at its Thursday call."
    - "The firm is wholly owned by its partners."
  tools:
    title: "Internal tools"
    sentences:
    - "Wayfarer has an emergency line for stranded travellers, on extension 7700."
    - "FlowLens maps a process from system logs and takes two days of training to learn."
    - "Old proposals and cleaned-up decks are searchable in the Stacks."
    - "Slides sent to the Graphics pool by 18:00 come back polished the next morning."
  security:
    title: "Client confidentiality standard"
    sentences:
    - "Refer to clients by code name in lifts, trains and other public places."
    - "A missing laptop must be reported to the security duty officer within one hour."
    - "Client files may not be copied to personal storage."
    - "Working papers are destroyed 18 months after an engagement closes."
    - "Staff may not trade in the shares of a client that they serve."
  promotion:
    title: "Careers FAQ"
    sentences:
    - "Promotions are decided each June by a panel of five partners."
    - "Your case is presented by your career coach, not by you."
    - "Analysts typically move up after two years."
    - "Everyone has £1,800 a year for courses and books."
    - "Introduce someone whom we go on to hire and you receive £3,000 once they pass probation."
  proposals:
    title: "Email: Changes to bidding"
    sentences:
    - "Colleagues, from next month every bid needs a conflict check before we so much as meet the prospect."
    - "We are tightening this because two teams recently pitched to opposite sides of a merger."
    - "Discounts deeper than 10% now go to the Pricing Committee."
    - "Success fees remain acceptable for cost-reduction work only."
  ticket:
    title: "Ticket 8816"
    sentences:
    - "Analyst on Heron cannot reach the shared model from the client's office."
    - "Their guest network blocks our VPN."
    - "As a stopgap, tether to your work phone."
    - "A 5G router has been ordered and should arrive on Tuesday."
    - "Priority lowered to medium, and the ticket stays open until the team confirms."
questions:
- ["What's the hotel limit in London?", "£210 a night", [travel.2]]
- ["how much do i get for driving myself", "45p a mile", [travel.3]]
- ["Who has to OK a visit somewhere dangerous?", "the chief operating officer", [travel.5]]
- ["I've just found a pile of old taxi slips in my coat from a job in the spring, so how long do I have to claim things back?", "five weeks", [expenses.0]]
- ["Who signs off my expenses?", "Your engagement manager", [expenses.0, expenses.1]]
- ["What's my utilisation target?", "78%", [bench.0]]
- ["How long a career break can I have?", "up to six months", [bench.4]]
- ["How much is Marlstone paying us in total?", "£385,000", [sow.0, sow.1]]
- ["When is the Heron final report due?", "28 November", [sow.2]]
- ["Why is Heron late?", "the transport data arrived incomplete", [heron.0]]
- ["Which site might be shut?", "the Doncaster depot", [heron.1]]
- ["What was driving the insurer's customers away?", "slow claims handling", [lantern.0, lantern.2]]
- ["Where is the Financial Services practice based?", "Edinburgh", [practices.1]]
- ["where can i look up past bids", "the Stacks", [tools.2]]
- ["Who do I tell if my computer is stolen?", "the security duty officer", [security.1]]
- ["When are promotions decided?", "each June", [promotion.0]]
- ["How big is the referral bonus?", "£3,000", [promotion.4]]
- ["Why have the rules on conflict checks got stricter?", "two teams recently pitched to opposite sides of a merger", [proposals.0, proposals.1]]
- ["How do I work around the blocked VPN for now?", "tether to your work phone", [ticket.1, ticket.2]]
- ["Can I hang on to my air miles?", "yes", [travel.4]]
- ["Will the firm pay my speeding ticket?", "no", [expenses.3]]
- ["From which city is the practice that delivers Heron run?", "Manchester", [sow.5, practices.0]]
- ["Who oversees the office that I report expensive presents to?", "the senior independent partner", [expenses.4, practices.2]]
- ["How long does it take to learn the toolkit used on Lantern?", "two days", [lantern.3, tools.1]]
- ["What's the emergency number for the service we book flights with?", "extension 7700", [travel.0, tools.0]]
- ["Which is larger, the yearly allowance for courses or the nightly London room cap?", "courses and books", [travel.2, promotion.3]]
- ["What was the fee for Project Lantern?", null, []]
- ["Who sits on the Pricing Committee?", null, []]
- ["How many people work at the Doncaster depot?", null, []]
- ["What is an analyst's starting salary?", null, []]
- ["Where can I lock up my bicycle?", null, []]
- ["Which company provides our dental plan?", null, []]
