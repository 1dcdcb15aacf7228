passages:
  gate:
    title: "Site rules for visiting drivers"
    sentences:
    - "All heavy vehicles enter by the Quarry Lane gate."
    - "Show your booking reference and licence at the barrier."
    - "The limit throughout the yard is 10 mph."
    - "Once on a bay, hand your keys to the bay marshal and wait in the drivers' lounge."
    - "Sleeping in cabs overnight is prohibited anywhere on the premises."
    - "Showers are free; ask for a token."
  slots:
    title: "Carrier terms, section 4"
    sentences:
    - "4.1 Delivery slots shall be reserved through DockBook no later than 15:00 on the preceding working day."
    - "4.2 A vehicle that misses its slot by over 30 minutes joins the standby queue."
    - "4.3 Where the Depot detains a vehicle beyond two hours, the Carrier may invoice £42 per hour."
    - "4.4 Either party may terminate this agreement on 90 days' written notice."
  pallets:
    title: "Operations manual"
    sentences:
    - "A loaded pallet may not exceed 1,100 kg or stand taller than 1.8 metres."
    - "Use clear wrap only, because black film hides damage from the checkers."
    - "Labels go on two adjacent sides."
    - "Leaning or overhanging stacks are sent to the Rework cell, and the shipper is billed £18 for each."
    - "Broken empties are piled behind the wash bay."
  hazmat:
    title: "Operations manual"
    sentences:
    - "Dangerous goods are accepted only with a signed declaration."
    - "Flammable liquids are held in Shed D until their outbound trailer is ready."
    - "Explosives and radioactive material are refused outright."
    - "Small leaks are contained with absorbent granules and never hosed down."
    - "Anything over five litres requires the shed to be cleared."
  sheds:
    title: "Site plan notes"
    sentences:
    - "Shed A is the main cross-dock, with 28 doors."
    - "Shed B holds customs-bonded stock and is locked at all times."
    - "Shed C is the chiller, kept between 2 and 5°C."
    - "Shed D stands apart by the railway fence and is protected by a foam deluge system."
    - "On hearing the continuous siren, everyone gathers at the north car park."
  forklifts:
    title: "Forklift briefing"
    sentences:
    - "Walk round your truck before every shift and record it on the tablet."
    - "Found a defect?"
    - "Hang a red tag on the wheel and pull the key."
    - "Operator permits lapse after three years unless you sit the refresher."
    - "Put batteries on charge once they drop to 20%."
    - "No passengers, no earphones."
  claims:
    title: "Customer FAQ"
    sentences:
    - "If goods turn up damaged, note it on the delivery receipt and take photographs."
    - "Claims must reach us within seven days of delivery."
    - "The Cargo Resolution team assesses each one."
    - "Our liability is capped at £1,300 per tonne unless you bought extended cover."
    - "Please keep the packaging until the case is closed."
  storage:
    title: "Customer FAQ"
    sentences:
    - "You are welcome to collect a consignment yourself, as long as you bring photo ID."
    - "We hold freight without charge for four days."
    - "From then on it costs £6.50 per pallet per day."
    - "Goods still unclaimed after six months are sold at auction."
    - "The collection counter is next to Shed A."
  teams:
    title: "Depot directory"
    sentences:
    - "The Traffic office plans routes and is staffed round the clock."
    - "Cargo Resolution is based at the Doncaster head office and answers on weekdays only."
    - "The Rework cell has four packers, who finish at 22:00."
    - "Lost or broken access cards are replaced by the security lodge."
  incident:
    title: "Incident report 24-117"
    sentences:
    - "At 03:40 on 9 November a trailer rolled away from door 14 during unloading."
    - "The shunter had not applied its parking brake."
    - "A forklift was on the leveller at the time and its operator suffered a sprained wrist."
    - "The door was out of service for five days."
    - "Repairs came to £7,900."
    - "Wheel chocks are now compulsory on every bay, and the night supervisor audits their use."
  outage:
    title: "Ticket 8813"
    sentences:
    - "Handheld scanners across Shed A dropped off the network at 18:05 on 21 January."
    - "Root cause: an expired wireless certificate."
    - "Loaders fell back on paper manifests until it was renewed."
    - "Eleven trunk departures left late."
    - "Monitoring now warns a month before expiry."
  systems:
    title: "IT quick reference"
    sentences:
    - "DockBook goes offline for maintenance on Sundays from 01:00 to 03:00."
    - "TrailerEye shows the live position of every unit in our fleet."
    - "Five wrong passwords will lock your account on either system."
    - "Camera footage from the yard is overwritten after 31 days."
  shifts:
    title: "Email: Peak season arrangements"
    sentences:
    - "All, peak runs from 17 November until Christmas Eve this year."
    - "Extra hours in that period are paid at time and a half."
    - "We are bringing in 40 agency loaders, so please be patient with new faces."
    - "Shift swaps need a yes from your team leader."
    - "The canteen will stay open all night."
questions:
- ["How fast can I drive on site?", "10 mph", [gate.2]]
- ["Which entrance do lorries use?", "the Quarry Lane gate", [gate.0]]
- ["Who gets my keys when I'm on a bay?", "the bay marshal", [gate.3]]
- ["Our driver was stuck at your place for most of Tuesday afternoon, so how much can we bill for waiting time?", "£42 per hour", [slots.2]]
- ["How much warning is needed to end the contract?", "90 days", [slots.3]]
- ["max pallet weight", "1,100 kg", [pallets.0]]
- ["Why can't we use dark shrink-wrap?", "black film hides damage from the checkers", [pallets.1]]
- ["What do I put on a minor spill?", "absorbent granules", [hazmat.3]]
- ["Where is the evacuation assembly point?", "the north car park", [sheds.4]]
- ["How many doors does Shed A have?", "28", [sheds.0]]
- ["How long is my forklift licence good for?", "three years", [forklifts.3]]
- ["When should batteries be put on charge?", "once they drop to 20%", [forklifts.4]]
- ["What's the deadline to ask for compensation?", "within seven days of delivery", [claims.1]]
- ["What happens to a shipment nobody ever picks up?", "sold at auction", [storage.3]]
- ["who can give me a new badge", "the security lodge", [teams.3]]
- ["How was the worker hurt in the trailer accident?", "a sprained wrist", [incident.0, incident.2]]
- ["Why did the handheld scanners go down?", "an expired wireless certificate", [outage.0, outage.1]]
- ["A customer says we scraped their van a few weeks back and I want to check, how long is CCTV kept?", "31 days", [systems.3]]
- ["When does peak season start?", "17 November", [shifts.0]]
- ["Can I spend the night in my truck at the depot?", "no", [gate.4]]
- ["May I pick up my shipment in person?", "yes", [storage.0]]
- ["When is the slot reservation system unavailable?", "Sundays from 01:00 to 03:00", [slots.0, systems.0]]
- ["What fire protection does the building for flammable liquids have?", "a foam deluge system", [hazmat.1, sheds.3]]
- ["Where is the team that assesses damage claims located?", "the Doncaster head office", [claims.2, teams.1]]
- ["What time do the people who fix leaning pallets go home?", "22:00", [pallets.3, teams.2]]
- ["Which happened earlier in the day, the scanner outage or the trailer rolling away?", "trailer rolled away", [outage.0, incident.0]]
- ["How much does extended cover cost?", null, []]
- ["How many pallets fit in the chiller?", null, []]
- ["Which agency supplies the peak season loaders?", null, []]
- ["How long does the forklift refresher course take?", null, []]
- ["How much paternity leave do we get?", null, []]
- ["Who designed the company logo?", null, []]
