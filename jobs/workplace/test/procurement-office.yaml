passages:
  thresholds:
    title: "Purchasing rules: Competition"
    sentences:
    - "Below £2,000, a single written price is enough."
    - "From £2,000 to £40,000, obtain three quotations."
    - "Anything above £40,000 must be advertised as an open tender and cleared by the Contracts Board."
    - "Values are calculated over the whole life of the contract, excluding tax."
    - "Dividing a requirement into smaller orders to stay under a threshold is forbidden."
  orders:
    title: "Purchasing rules: Raising an order"
    sentences:
    - "All requisitions are entered in Requisite and routed to your budget holder for approval."
    - "Approved requests become purchase orders within two working days."
    - "When the goods arrive, record a receipt, or the supplier cannot be paid."
    - "Laptops, phones and software must be sourced through the Digital Category team, whatever their value."
    - "Orders with no activity for nine months are closed automatically."
  cards:
    title: "Purchasing card FAQ"
    sentences:
    - "Cards are issued to permanent employees who have completed the online course."
    - "The ceiling is £750 per transaction and £4,000 per month."
    - "Upload receipts by the fifth of the following month."
    - "Alcohol, fuel and cash withdrawals are blocked."
    - "A missing card should be reported at once to the issuing bank."
    - "Conference fees are an acceptable use."
  waivers:
    title: "Purchasing rules: Exceptions"
    sentences:
    - "Where only one firm can meet the need, submit form SS1 before making any commitment."
    - "Poor planning does not count as urgency."
    - "In an emergency that threatens life or property, the duty director may authorise spending verbally."
    - "The paperwork must follow within 72 hours."
    - "Every exception is listed in a quarterly report to Internal Audit."
  suppliers:
    title: "Information for suppliers"
    sentences:
    - "We settle undisputed invoices in 30 days, or in ten days for firms with fewer than 50 staff."
    - "Invoices that lack a purchase order number are returned unpaid."
    - "New vendors are set up by the Supplier Assurance unit, which needs an insurance certificate and two years of accounts."
    - "Changes to bank details are verified by a call to the number already on file."
    - "There is no charge to register."
  tender:
    title: "Invitation to tender T-208: Cleaning services"
    sentences:
    - "Bids must be lodged on BidVault by noon on 17 October."
    - "Requests for clarification close a week earlier."
    - "Submissions will be scored 60% on quality and 40% on price."
    - "The contract will run for four years."
    - "Unsuccessful bidders may ask for a debrief within 15 days of the award notice."
    - "The Authority will not reimburse the cost of preparing a bid."
  catering:
    title: "Contract summary C-114: Catering"
    sentences:
    - "The catering contract has a term of three years and is worth £310,000 annually."
    - "Prices are reviewed each January against the food price index."
    - "Each missed delivery earns us a service credit of £85."
    - "We may end the arrangement without cause on 90 days' notice."
    - "Day-to-day contact is through the Facilities Manager."
  teams:
    title: "About the office"
    sentences:
    - "The Digital Category team sits in room 3.12 and holds a drop-in on Tuesday mornings."
    - "The Supplier Assurance unit is headed by the Deputy Treasurer."
    - "The Contracts Board convenes on the last Thursday of the month, and papers are due five days before."
    - "General queries go to the buying helpdesk on extension 4410."
  systems:
    title: "Systems notice"
    sentences:
    - "Requisite will be read-only from 28 March to 2 April while the financial year is closed."
    - "Before going on leave, approvers should name a stand-in under Delegation Settings."
    - "BidVault accepts attachments of up to 150 MB each."
    - "It keeps submissions sealed until the deadline, even from our own staff."
  ethics:
    title: "Code of conduct for buyers"
    sentences:
    - "Gifts worth more than £25 must be politely declined."
    - "No hospitality of any value may be accepted from a bidder during a live competition."
    - "If a relative works for a bidder, notify the Head of Procurement and withdraw from the evaluation."
    - "Suspected fraud can be raised anonymously through the Speak Up line."
    - "Tender files are retained for seven years after the contract expires."
  ticket:
    title: "Ticket 3307"
    sentences:
    - "The library's order for 60 desk chairs is on hold."
    - "The requisition was rejected because the cost centre had been closed."
    - "A new code has been requested from Finance."
    - "The vendor will honour its price until 9 June."
    - "Once released, the chairs will be delivered to the east loading bay."
  minutes:
    title: ""
    sentences:
    - "Notes from the quarterly review."
    - "Renegotiating mobile tariffs saved £58,000, the largest gain of the year."
    - "Local businesses received 31% of our spend, against a goal of 35%."
    - "The vehicle leasing tender was abandoned as only one bid came in."
    - "It will be reissued in spring, divided into smaller lots."
    - "Single-use plastic cups leave the catalogue in December."
questions:
- ["How many prices do I need for a £10,000 purchase?", "three", [thresholds.1]]
- ["Who signs off my request to buy something?", "your budget holder", [orders.0]]
- ["how long until i get a po", "two working days", [orders.1]]
- ["What's the most I can put on my card in one go?", "£750", [cards.1]]
- ["I think I left my work card in a taxi on the way back from a meeting last night, who should I tell?", "the issuing bank", [cards.4]]
- ["Which document justifies using a sole supplier?", "form SS1", [waivers.0]]
- ["A pipe has burst at midnight and the archive is flooding, so who can OK hiring a plumber on the spot?", "the duty director", [waivers.2]]
- ["How quickly do small businesses get paid?", "ten days", [suppliers.0]]
- ["When is the deadline for the cleaning tender?", "noon on 17 October", [tender.0]]
- ["How long do we have to request feedback if we lose?", "15 days", [tender.4]]
- ["What's the penalty when the caterer fails to turn up?", "£85", [catering.2]]
- ["where do i set up cover for approvals while on holiday", "Delegation Settings", [systems.1]]
- ["What's the priciest present I can keep?", "£25", [ethics.0]]
- ["How can I report corruption without giving my name?", "through the Speak Up line", [ethics.3]]
- ["Why was the requisition for the library chairs rejected?", "the cost centre had been closed", [ticket.0, ticket.1]]
- ["Why did we scrap the car hire competition?", "only one bid came in", [minutes.3]]
- ["How much did renegotiating mobile tariffs save?", "£58,000", [minutes.1]]
- ["How long are tender files retained?", "seven years", [ethics.4]]
- ["Where will the desk chairs be delivered?", "the east loading bay", [ticket.4]]
- ["Can I pay for a conference with my card?", "yes", [cards.5]]
- ["Can I split a big purchase in two to avoid tendering?", "no", [thresholds.4]]
- ["When does the group that clears purchases over £40,000 meet?", "the last Thursday of the month", [thresholds.2, teams.2]]
- ["Where is the team that buys computers?", "room 3.12", [orders.3, teams.0]]
- ["Who runs the unit that onboards new suppliers?", "the Deputy Treasurer", [suppliers.2, teams.1]]
- ["What is the file size limit on the site for submitting cleaning bids?", "150 MB", [tender.0, systems.2]]
- ["Which contract has the shorter term, cleaning or catering?", "catering", [tender.3, catering.0]]
- ["What is the cleaning contract worth?", null, []]
- ["How long does the online course for cardholders take?", null, []]
- ["Which company holds the catering contract?", null, []]
- ["How much do the library's chairs cost?", null, []]
- ["Where is the nearest defibrillator?", null, []]
- ["How do I apply for flexible working?", null, []]
