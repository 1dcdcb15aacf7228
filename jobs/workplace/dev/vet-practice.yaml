passages:
  hours:
    title: "Client information"
    sentences:
    - "Consultations at our Orchard Road surgery run from 08:30 to 18:30 on weekdays, and until noon on Saturdays."
    - "A standard appointment lasts 15 minutes and costs £46."
    - "Outside these hours, emergencies are seen by Moorside Animal Hospital."
    - "Missed appointments incur a fee of £20."
    - "House calls can be arranged within eight miles of the surgery."
  preop:
    title: "Before your pet's operation"
    sentences:
    - "Dogs and cats must have no food after 22:00 on the previous evening, though water can stay down."
    - "Rabbits should never be starved, because their gut can stop moving."
    - "Admission is between 08:00 and 08:20, when a nurse will go through the consent form with you."
    - "We will telephone as soon as your pet is awake."
    - "Most patients go home the same afternoon."
  postop:
    title: "After your pet's operation"
    sentences:
    - "Offer a small bland meal, such as boiled chicken and rice, on the first night."
    - "The cone must stay on until the wound has been checked."
    - "Sutures are removed after twelve days."
    - "Keep dogs on the lead for three weeks, with no swimming or jumping."
    - "A slight cough is normal and comes from the breathing tube."
    - "Never give human painkillers."
    - "After joint surgery we usually refer patients to the Mobility Clinic."
  plan:
    title: "Wellpaw plan"
    sentences:
    - "Wellpaw spreads the cost of routine care at £17 a month for a dog or £13 for a cat."
    - "It covers annual boosters, flea and worm treatment and two nail trims a year."
    - "Members also save 15% on dental work."
    - "It is not insurance and pays nothing towards accidents or illness."
    - "To leave the plan, write to the practice administrator."
  repeat:
    title: "Client information"
    sentences:
    - "Please allow two working days for repeat prescriptions."
    - "Animals on long-term medication have to be re-examined every six months."
    - "If you prefer to buy from an outside pharmacy, a written prescription is £19."
    - "Used needles should be brought back in the yellow tub we provide."
    - "We cannot refund medicines that have left the premises."
  partners:
    title: "Reception crib sheet"
    sentences:
    - "Moorside Animal Hospital is on Quarry Way, behind the garden centre."
    - "The Mobility Clinic runs on Thursday mornings only."
    - "Injured wild birds and hedgehogs are treated free, then passed to the county wildlife rescue."
    - "Scan every stray for a microchip before calling the dog warden."
    - "Snakes and lizards are booked only with the senior partner."
  isolation:
    title: "Clinical protocols: Infection control"
    sentences:
    - "Suspected parvovirus cases wait in the owner's car and enter by the side gate."
    - "They are housed in Ward C, with one nurse assigned for the whole shift."
    - "Kennels are scrubbed with Virasept diluted 1:50 and left wet for ten minutes."
    - "Soiled bedding is double-bagged for incineration."
    - "Change your apron and gloves every time you leave."
  drugs:
    title: "Clinical protocols: Medicines"
    sentences:
    - "Ketamine and methadone are locked in the steel cabinet in the prep room."
    - "The key is carried by the duty vet."
    - "Every withdrawal needs two signatures in the register, and balances are reconciled on Fridays."
    - "Vaccines must be kept between 2 and 8 degrees."
    - "Opened vials are discarded after 28 days unless the label says sooner."
  fridge:
    title: "Significant event report 14"
    sentences:
    - "On 3 June the vaccine fridge was found at room temperature."
    - "A contractor had unplugged it to run a floor polisher."
    - "Stock worth £1,380 was destroyed and eleven appointments were rebooked."
    - "No animal received an affected dose."
    - "The plug is now boxed in, and the fridge is monitored by a ColdWatch sensor."
  meeting:
    title: "Team meeting, July"
    sentences:
    - "Ward C has only three kennels, which was a problem twice last month."
    - "ColdWatch alerts will go to the head nurse from now on."
    - "New dental X-ray unit arrives on 19 August."
    - "Puppy parties suspended while the waiting room is redecorated."
    - "Reminder: a dog castration is now £245, so please stop quoting from the old list."
  cats:
    title: "New kitten leaflet"
    sentences:
    - "First injections are given at nine weeks of age, with a second dose three weeks later."
    - "Keep your kitten indoors until she has been neutered, which we recommend at four months."
    - "A cat spay costs £130, pain relief included."
    - "Lilies are highly toxic to cats, and even the pollen can damage the kidneys."
    - "A towel over the carrier makes the journey to us less frightening."
  insurance:
    title: ""
    sentences:
    - "Thank you for your message about your spaniel's bill."
    - "We normally ask for payment on the day, and you then reclaim it from your insurer."
    - "For treatment over £750 we can claim from them directly, leaving you to pay just the excess."
    - "The paperwork is completed by our accounts assistant, usually within a week."
    - "I am afraid we no longer take cheques."
questions:
- ["How much is it to see the vet?", "£46", [hours.1]]
- ["what's the no-show charge", "£20", [hours.3]]
- ["How far will you travel for a home visit?", "eight miles", [hours.4]]
- ["When should I stop feeding my dog before surgery?", "22:00 on the previous evening", [preop.0]]
- ["Why can't a bunny be fasted?", "their gut can stop moving", [preop.1]]
- ["When do the stitches come out?", "after twelve days", [postop.2]]
- ["Our labrador came home from his op an hour ago and is already staring at his bowl, so what can he eat?", "boiled chicken and rice", [postop.0]]
- ["How do I cancel Wellpaw?", "write to the practice administrator", [plan.0, plan.4]]
- ["How much is Wellpaw for a cat?", "£13", [plan.0]]
- ["how long does a refill take", "two working days", [repeat.0]]
- ["Who sees reptiles?", "the senior partner", [partners.4]]
- ["Which disinfectant do we use after a parvo case?", "Virasept", [isolation.0, isolation.2]]
- ["Where is the ketamine kept?", "the steel cabinet in the prep room", [drugs.0]]
- ["Who has the key to the drugs cabinet?", "the duty vet", [drugs.0, drugs.1]]
- ["Why did the vaccine fridge warm up?", "A contractor had unplugged it", [fridge.0, fridge.1]]
- ["When does the dental X-ray unit arrive?", "19 August", [meeting.2]]
- ["How old must a kitten be to start her jabs?", "nine weeks", [cats.0]]
- ["Which flowers are poisonous to my cat?", "Lilies", [cats.3]]
- ["Who fills in the insurance forms?", "our accounts assistant", [insurance.3]]
- ["Can I give my dog one of my own paracetamol after his op?", "no", [postop.5]]
- ["Are yearly vaccinations part of the monthly plan?", "yes", [plan.1]]
- ["Where is the place that takes emergencies at night?", "Quarry Way", [hours.2, partners.0]]
- ["When is the clinic that pets are sent to after a joint operation?", "Thursday mornings", [postop.6, partners.1]]
- ["How many kennels are in the ward used for parvovirus?", "three", [isolation.0, isolation.1, meeting.0]]
- ["Who is warned by the sensor on the vaccine fridge?", "the head nurse", [fridge.4, meeting.1]]
- ["Which is cheaper, a cat spay or a dog castration?", "cat spay", [meeting.4, cats.2]]
- ["How much is Wellpaw for a rabbit?", null, []]
- ["What does microchipping cost?", null, []]
- ["Who runs the Mobility Clinic?", null, []]
- ["At what age do puppies get their first injections?", null, []]
- ["How do I apply for work experience?", null, []]
- ["What is the staff wifi password?", null, []]
