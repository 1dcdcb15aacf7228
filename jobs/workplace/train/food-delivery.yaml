passages:
  fees:
    title: "Help centre: Prices"
    sentences:
    - "Delivery is £2.40 within three miles and £3.90 beyond that."
    - "Baskets under £11 carry a small-order surcharge of £1.50."
    - "Subscribers to Forkful Plus pay no delivery charge at any distance."
    - "Menu prices are set by each restaurant and may differ from those charged on the premises."
    - "We take cards and gift vouchers, but riders never accept cash."
  plans:
    title: "Plans at a glance"
    sentences:
    - "Forkful Plus: £8.99 a month, first fortnight free, one household."
    - "Forkful Teams: £35 a month, up to 25 colleagues, with a single invoice and shared baskets."
    - "Either plan can be paused for up to twelve weeks from the Account tab."
    - "Both renew automatically, and we send a reminder three days beforehand."
  problems:
    title: "Help centre: Something went wrong"
    sentences:
    - "Report missing or incorrect items within 36 hours, with a photo of the receipt."
    - "Refunds reach your card in three to five working days."
    - "If we arrive more than 25 minutes after the estimate, you get a £4 credit without having to ask."
    - "Suspected allergic reactions are passed straight to the Food Safety desk, which will ring you back."
    - "An order can be cancelled free of charge until the kitchen accepts it."
  riderpay:
    title: "Rider handbook"
    sentences:
    - "You earn a base rate of £3.60 per drop, plus 55p a mile."
    - "Rain or snow adds 80p to each job."
    - "Tips are yours in full."
    - "Earnings are transferred every Tuesday, for the week that ended on Sunday."
    - "If a figure looks wrong, raise it with Rider Accounts and quote the order number."
  doorstep:
    title: "Rider handbook"
    sentences:
    - "If nobody answers, call the customer twice and wait seven minutes."
    - "Then photograph the door and mark the job as undeliverable."
    - "For alcohol, ask anyone who looks under 25 for a passport or driving licence."
    - "Refused bottles go back to the restaurant, and you are paid for the extra trip."
    - "Never step inside a customer's home."
    - "After a collision, get to safety and press the red shield icon, which connects you to our control room."
  kit:
    title: "Email to new riders"
    sentences:
    - "Welcome aboard!"
    - "Your jacket and insulated backpack are waiting at the Tanyard hub."
    - "We hold a £30 deposit against them, returned when you leave."
    - "Torn or leaking bags are swapped at the Canal Street hub, at no cost to you."
    - "Helmets and lights are your own responsibility, and we do spot checks after dark."
  hubs:
    title: "Sites"
    sentences:
    - "The Tanyard hub opens from 09:00 to 18:00 and has 40 charging points for e-bikes."
    - "The Canal Street hub opens from noon to 22:00 and has 16 charging points."
    - "Both have toilets, drinking water and a track pump."
    - "Head office, above the old corn exchange, is not open to riders."
  partners:
    title: "Restaurant partner agreement"
    sentences:
    - "The Platform retains a commission of 27% on delivered orders and 12% on those collected by the customer."
    - "The Partner shall maintain a hygiene rating of at least three stars."
    - "Packaging is supplied at the Partner's expense."
    - "Orders are received on the Countertop tablet, which remains the property of the Platform."
    - "Either party may terminate this agreement on 28 days' written notice."
    - "Nothing in it prevents the Partner from listing with competing services."
  devices:
    title: "Partner hardware sheet"
    sentences:
    - "Countertop tablet: ten-inch screen, splash resistant, battery life of nine hours."
    - "Slipjet printer: 80 mm thermal rolls, mains power only."
    - "When the kitchen is overwhelmed, switch on Busy Mode to add 15 minutes to every estimate."
    - "Orders left unanswered for four minutes are rejected automatically."
    - "Faulty units are replaced by the next working day."
  outage:
    title: "Post-incident review, 14 February"
    sentences:
    - "Checkout failed for 52 minutes during the evening peak."
    - "The root cause was an expired security certificate on the payment gateway."
    - "About 6,300 orders were lost."
    - "When service came back, the backlog swamped Pathfinder, our dispatch engine, and some riders were sent two jobs at once."
    - "Restaurants were reimbursed for food that had already been cooked."
  owners:
    title: "Who looks after what"
    sentences:
    - "The Logistics squad maintains Pathfinder and the rider app."
    - "The Storefront squad maintains search, menus and checkout."
    - "The Food Safety desk is staffed around the clock and is led by the Compliance Manager."
    - "Rider Accounts works weekdays only and sits within Finance."
  release:
    title: "App release notes 6.4"
    sentences:
    - "You can now schedule a meal up to five days ahead."
    - "Friends can split a bill by scanning the code on the basket screen."
    - "Cutlery is no longer included unless you tick the box."
    - "We removed the map animation because it drained phone batteries."
    - "Fixed: saved addresses vanished after a change of language."
questions:
- ["What's the extra fee if I only buy a little?", "£1.50", [fees.1]]
- ["How long do I have to tell you my chips never came?", "36 hours", [problems.0]]
- ["When will I get my money back?", "three to five working days", [problems.1]]
- ["What compensation is there for late food?", "a £4 credit", [problems.2]]
- ["when is payday for couriers", "every Tuesday", [riderpay.3]]
- ["How much is the bad weather bonus?", "80p", [riderpay.1]]
- ["Who do I contact if I've been underpaid?", "Rider Accounts", [riderpay.4]]
- ["I'm outside a block of flats with a curry going cold and no one is coming down, how long must I hang around?", "seven minutes", [doorstep.0]]
- ["Which ID is OK for a beer order?", "a passport or driving licence", [doorstep.2]]
- ["How do I get help after a crash?", "press the red shield icon", [doorstep.5]]
- ["Where do I pick up my starter gear?", "the Tanyard hub", [kit.1]]
- ["what cut do you take when diners pick up themselves", "12%", [partners.0]]
- ["What hygiene rating must a partner maintain?", "at least three stars", [partners.1]]
- ["Why couldn't people pay on 14 February?", "an expired security certificate", [outage.0, outage.1]]
- ["How far in advance can I book dinner?", "up to five days", [release.0]]
- ["Why was the map animation removed?", "it drained phone batteries", [release.3]]
- ["How much is the deposit for the jacket and backpack?", "£30", [kit.1, kit.2]]
- ["We get slammed on Friday nights and can't cook fast enough, so which setting buys us more time?", "Busy Mode", [devices.2]]
- ["How long can a plan be paused?", "up to twelve weeks", [plans.2]]
- ["Can our restaurant be on rival apps too?", "yes", [partners.5]]
- ["Can I pay the driver with notes and coins?", "no", [fees.4]]
- ["How much is the subscription that makes delivery free?", "£8.99 a month", [fees.2, plans.0]]
- ["Who heads the team that deals with allergic reactions?", "the Compliance Manager", [problems.3, owners.2]]
- ["What are the hours of the place that replaces ripped bags?", "noon to 22:00", [kit.3, hubs.1]]
- ["Which team is responsible for the dispatch engine?", "The Logistics squad", [outage.3, owners.0]]
- ["Which is more, the base rate per drop or the delivery charge within three miles?", "base rate", [fees.0, riderpay.0]]
- ["What is the minimum age to become a rider?", null, []]
- ["How much does a restaurant owe if it loses its tablet?", null, []]
- ["When do gift vouchers expire?", null, []]
- ["What was the total reimbursed to restaurants after the outage?", null, []]
- ["How many days of holiday do office staff get?", null, []]
- ["Who audits the company's accounts?", null, []]
