passages:
  delivery:
    title: "Customer help: Delivery"
    sentences:
    - "Large items are brought by a two-person crew to the room of your choice for £39."
    - "The charge is waived on orders over £750."
    - "We text you a three-hour window the evening before."
    - "If nobody is in, a second attempt costs £25."
    - "Crews cannot go above the fourth floor without a lift."
    - "Island addresses are served by our partner, Tern Freight."
  returns:
    title: "Customer help: Changing your mind"
    sentences:
    - "Most things can be sent back within 28 days, provided they are unassembled."
    - "Made-to-order upholstery is excluded, because it is cut to your specification."
    - "Refunds reach the original card in five to seven working days."
    - "Mattresses come with a 100-night trial, as long as a protector has been used."
    - "Returned pieces are resold through the Second Home outlet."
  sofa:
    title: "Product sheet: Marlow sofa"
    sentences:
    - "The Marlow three-seater is 218 cm wide and weighs 64 kg."
    - "Its frame is kiln-dried beech."
    - "Seat cushions are foam wrapped in duck feather."
    - "The arms unbolt, so it will pass through an opening of 70 cm."
    - "Each one is made at our Long Eaton workshop, with a lead time of nine weeks."
    - "Covers are dry clean only."
  table:
    title: "Product sheet: Fenn table"
    sentences:
    - "Solid oak, oiled finish."
    - "The Fenn seats six, or ten with both leaves in."
    - "Weight: 51 kg."
    - "Re-treat the top twice a year with Timberbalm."
    - "Keep it away from radiators, as dry heat can split the boards."
    - "White rings from cups usually lift with fine wire wool."
  guarantee:
    title: "Terms of sale"
    sentences:
    - "Frames are guaranteed for 15 years and reclining mechanisms for three."
    - "The guarantee does not extend to fading, pet damage or commercial use."
    - "Damage in transit must be notified within 48 hours, with photographs."
    - "Claims are assessed by the Furniture Clinic, whose decision on repair or replacement is final."
    - "Title to the goods passes on payment in full."
  finance:
    title: "Terms of sale"
    sentences:
    - "A deposit of 20% is payable when the order is placed."
    - "Interest-free credit over up to 36 months is available on purchases of £600 or more."
    - "It is provided by Larchmont Finance, subject to status."
    - "We will hold finished goods for three weeks without charge, after which storage is £15 a week."
    - "Gift cards expire two years after their last use."
  services:
    title: "Extra services"
    sentences:
    - "Our fitters will build flat-pack wardrobes and beds for £55 an item."
    - "We can also take away your old settee, which is passed to a housing charity if it still has its fire label."
    - "Up to eight fabric swatches are posted free."
    - "Room planning appointments last 45 minutes and can be held by video."
  recall:
    title: "Safety notice"
    sentences:
    - "We are recalling the Pippin chest of drawers sold between March and June."
    - "The wall strap supplied with it can snap, allowing the unit to tip."
    - "No injuries have been reported."
    - "Look for batch code PD-44 on the back panel."
    - "Owners should keep children away from it and ask any showroom for a steel bracket kit."
  ticket:
    title: "Case 90316"
    sentences:
    - "Customer's bunk bed arrived without the ladder fixings."
    - "Second time this has happened to them, and they are understandably cross."
    - "Missing parts sent by next-day courier from the Corby depot."
    - "Team leader authorised a £30 voucher as an apology."
    - "Packing error passed on to the supplier."
  staff:
    title: "Showroom staff handbook"
    sentences:
    - "Advisers earn 1.5% commission, paid in the month after delivery."
    - "You may take up to 10% off a display model yourself; anything more needs the branch manager."
    - "After probation, your own purchases are discounted by a third."
    - "Leave cannot be booked between 26 December and 15 January, when the winter sale is on."
    - "Never move a sofa alone."
  sites:
    title: "About us"
    sentences:
    - "The Long Eaton workshop opened in 1987 and employs 120 upholsterers."
    - "Our biggest showroom is in Reading."
    - "Second Home trades from a former tram shed in Stockport, on weekends only."
    - "The Furniture Clinic sends a technician out within ten working days."
    - "All our timber comes from certified forests."
  ops:
    title: ""
    sentences:
    - "Notes from Monday's operations call."
    - "Rattan garden sets are delayed until 20 May by a port strike."
    - "Tern Freight now sails on Thursdays only."
    - "The annual stock count is on 30 September."
    - "Polystyrene corners will be replaced by moulded paper pulp from the autumn."
questions:
- ["How much must I spend for free shipping?", "over £750", [delivery.1]]
- ["What's the fee if I miss the van?", "£25", [delivery.3]]
- ["when will i get my money back", "five to seven working days", [returns.2]]
- ["Why can't I return a custom sofa?", "it is cut to your specification", [returns.1]]
- ["What must I use to qualify for the mattress trial?", "a protector", [returns.3]]
- ["What wood is the Marlow built from?", "kiln-dried beech", [sofa.0, sofa.1]]
- ["We live in an old terraced cottage with a very tight hall, so what's the narrowest doorway the Marlow fits through?", "70 cm", [sofa.3]]
- ["How many people can eat at the Fenn when it's extended?", "ten", [table.1]]
- ["How do I get rid of mug marks?", "fine wire wool", [table.5]]
- ["How long are frames guaranteed?", "15 years", [guarantee.0]]
- ["How much do I pay up front?", "20%", [finance.0]]
- ["Who is the lender for paying in instalments?", "Larchmont Finance", [finance.1, finance.2]]
- ["what does assembly cost", "£55 an item", [services.0]]
- ["How many material samples can I order?", "Up to eight", [services.2]]
- ["Which product is being recalled?", "the Pippin chest of drawers", [recall.0]]
- ["Where is the batch code on the Pippin?", "the back panel", [recall.0, recall.3]]
- ["Who approves a bigger reduction on ex-display stock?", "the branch manager", [staff.1]]
- ["Why is the outdoor furniture late?", "a port strike", [ops.1]]
- ["When is the yearly inventory?", "30 September", [ops.3]]
- ["Can I put the Marlow's covers in the washing machine?", "no", [sofa.5]]
- ["Will you remove my existing couch?", "yes", [services.1]]
- ["When did the factory that makes the Marlow open?", "1987", [sofa.4, sites.0]]
- ["Which town is the shop that sells returned items in?", "Stockport", [returns.4, sites.2]]
- ["How soon will the people who judge guarantee claims visit?", "within ten working days", [guarantee.3, sites.3]]
- ["Which day does the carrier for the islands go?", "Thursdays", [delivery.5, ops.2]]
- ["Which is heavier, the Marlow sofa or the Fenn table?", "Marlow", [sofa.0, table.2]]
- ["How much does the Fenn table cost?", null, []]
- ["How many Pippin chests were sold?", null, []]
- ["How long is probation for showroom staff?", null, []]
- ["What time does the Reading showroom close?", null, []]
- ["Who audits the company accounts?", null, []]
- ["What was the music in your television advert?", null, []]
