passages:
  shifts:
    title: "Agent handbook: Shifts"
    sentences:
    - "Rotas are published three weeks ahead in ShiftNest."
    - "You may trade a shift with anyone who has the same skills, given 48 hours' notice."
    - "A full day includes two paid ten-minute breaks and an unpaid lunch of 40 minutes."
    - "Hours worked after 22:00 earn a premium of £1.80 an hour."
    - "Holiday requests are decided by Resource Planning."
  absence:
    title: "Agent handbook: Absence"
    sentences:
    - "If you are too unwell to work, ring the attendance line at least an hour before you are due in."
    - "Texts and messages passed on by friends are not accepted."
    - "A doctor's note is required from the eighth day."
    - "On your return, your team leader will hold a short welcome-back conversation with you."
  verify:
    title: "Call handling guide"
    sentences:
    - "Before discussing an account, confirm the caller's postcode and memorable word."
    - "After two failed attempts, end the call politely and flag the record."
    - "Flagged records are reviewed by Account Protection."
    - "A relative may act for the customer only if a letter of authority is on file."
    - "Always pause the recording while card numbers are read out, because we are not permitted to store them."
  difficult:
    title: "Call handling guide"
    sentences:
    - "Never leave a customer on hold for more than two minutes without checking back."
    - "Agents may offer a goodwill credit of up to £30 at their own discretion."
    - "Anyone threatening to leave should be transferred to the Loyalty desk."
    - "If a caller swears at you or becomes abusive, give one warning, after which you may disconnect."
    - "Select the status Recovery if you need a few minutes to collect yourself."
    - "It does not count against your figures."
  teams:
    title: "Who sits where"
    sentences:
    - "Resource Planning is in the glass office on level 2."
    - "The Loyalty desk takes transfers until 19:30 on weekdays."
    - "Account Protection aims to clear each case within four hours."
    - "Calls in other languages are conferenced with an interpreter on speed dial 66."
    - "Spare headsets are handed out by the floor supervisor."
  quality:
    title: "Quality and bonus scheme"
    sentences:
    - "Coaches score six of each agent's calls every month, picked at random."
    - "The pass mark is 85%."
    - "Skipping the security questions is an automatic fail."
    - "Agents who pass in all three months of a quarter receive £275."
    - "A score you disagree with can be appealed to the quality manager within five days."
  energy:
    title: "Campaign sheet: Energy"
    sentences:
    - "The Energy queue handles meter readings, billing and house moves for a regional supplier."
    - "It is staffed by 64 agents."
    - "Target handling time is 380 seconds, including notes."
    - "Mondays are the peak, especially after a cold weekend."
    - "Anyone who reports a smell of gas must be told to open the windows and ring the emergency line."
  travel:
    title: "Campaign sheet: Rail"
    sentences:
    - "The Rail queue has 41 agents and deals with bookings, seat changes and delay claims."
    - "Passengers qualify for compensation once a train is 30 minutes late."
    - "Money is returned to the original card in seven to ten working days."
    - "Wheelchair assistance is booked in the AccessRail portal, never in the ordinary notes field."
  outage:
    title: "Incident 5512"
    sentences:
    - "Inbound lines were down for 47 minutes on the morning of 17 October."
    - "Roadworks had severed the fibre outside the building."
    - "The backup link did not take over, as its certificate had expired."
    - "About 1,900 calls were abandoned."
    - "Those customers were sent an apology by text message the same afternoon."
    - "Failover will now be tested monthly by the telephony team."
  home:
    title: "Homeworking FAQ"
    sentences:
    - "You can apply to take calls from home after completing six months' service."
    - "You will need a room with a door that closes and a wired connection of at least 20 Mbps."
    - "We supply the computer and contribute £22 a month towards broadband."
    - "If your connection drops for over an hour, you will be asked to finish the shift on site."
  starters:
    title: ""
    sentences:
    - "Welcome aboard, and congratulations on the offer!"
    - "Classroom training lasts 15 days and is on full pay."
    - "After that you move to the Launch Pad, where you take your first live calls with a coach beside you."
    - "Mobile phones stay in the lockers by the canteen, as do pens and paper."
    - "Drinks are fine at desks so long as they have a lid."
  it:
    title: "Desktop update 8.2"
    sentences:
    - "Wrap-up now ends automatically after 45 seconds."
    - "Press F9 to schedule a callback without leaving the customer's record."
    - "Fixed a bug that erased unsaved notes during a transfer."
    - "ShiftNest passwords are now reset by the service desk, not by team leaders."
    - "Dark mode is planned for the next version."
questions:
- ["How much extra do nights pay?", "£1.80 an hour", [shifts.3]]
- ["how long is my meal break", "40 minutes", [shifts.2]]
- ["How do I call in sick?", "ring the attendance line", [absence.0]]
- ["When do I need a medical certificate?", "from the eighth day", [absence.2]]
- ["What do I ask to check someone's identity?", "postcode and memorable word", [verify.0]]
- ["Why do we pause the recording for card numbers?", "we are not permitted to store them", [verify.4]]
- ["I've got a man on the line who wants to sort out his elderly mother's bill for her, so what do we need to have first?", "a letter of authority", [verify.3]]
- ["How much can I give an unhappy customer without asking?", "up to £30", [difficult.1]]
- ["Which status is for calming down after a nasty call?", "Recovery", [difficult.4]]
- ["who do i see about a broken headset", "the floor supervisor", [teams.4]]
- ["How do I reach a translator?", "speed dial 66", [teams.3]]
- ["What is the quality pass mark?", "85%", [quality.1]]
- ["Who do I go to if my call was marked unfairly?", "the quality manager", [quality.4]]
- ["What is the target handling time on Energy?", "380 seconds", [energy.0, energy.2]]
- ["How long does a train refund take?", "seven to ten working days", [travel.2]]
- ["Why didn't the backup link work?", "its certificate had expired", [outage.2]]
- ["When am I eligible for remote work?", "after completing six months' service", [home.0]]
- ["How much of my internet bill is covered?", "£22 a month", [home.2]]
- ["Where do I leave my smartphone?", "the lockers by the canteen", [starters.3]]
- ["Can I hang up on someone who keeps insulting me after a warning?", "yes", [difficult.3]]
- ["Do I have to provide my own PC for homeworking?", "no", [home.2]]
- ["Where do I find the people who approve holidays?", "the glass office on level 2", [shifts.4, teams.0]]
- ["How late can I put through a customer who wants to cancel?", "19:30 on weekdays", [difficult.2, teams.1]]
- ["How quickly does the team that reviews flagged records deal with one?", "within four hours", [verify.2, teams.2]]
- ["Who resets my password for the rota system?", "the service desk", [shifts.0, it.3]]
- ["Which queue has more agents, Energy or Rail?", "Energy", [travel.0, energy.0, energy.1]]
- ["What is the target handling time on Rail?", null, []]
- ["What's the hourly rate on bank holidays?", null, []]
- ["How long are call recordings kept?", null, []]
- ["How many weeks will I spend in the Launch Pad?", null, []]
- ["Is there a cycle-to-work scheme?", null, []]
- ["Who founded the company?", null, []]
