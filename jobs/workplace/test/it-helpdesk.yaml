passages:
  contact:
    title: "Service desk handbook"
    sentences:
    - "The desk is staffed from 07:30 to 18:30 on working days."
    - "Raise routine requests in the portal, and ring extension 4400 if you cannot work at all."
    - "Our walk-up counter is on the ground floor, opposite the post room."
    - "Tickets awaiting your reply close by themselves after five working days."
    - "If you are unhappy with how one was handled, write to the service delivery manager."
  priorities:
    title: "Service desk handbook"
    sentences:
    - "P1 means that a whole site or a critical system is down, and we aim to restore it within four hours."
    - "Every P1 is handed straight to the Major Incident team."
    - "P2 covers a single department, with a target of one working day."
    - "Everything else is P3."
    - "The seniority of the caller has no bearing on priority."
  passwords:
    title: "KB 102: Passwords and sign-in"
    sentences:
    - "Passwords must contain at least 14 characters."
    - "They do not expire unless we suspect that they have been stolen."
    - "Six wrong attempts lock the account for 20 minutes."
    - "If you change phones, we re-enrol your authenticator after confirming your identity on a video call."
    - "Staff who prefer not to use a personal phone can have a hardware key instead."
  remote:
    title: "KB 140: Working away from the office"
    sentences:
    - "Email and chat work from any connection."
    - "To reach shared drives from home, first open Tunnelgate and sign in."
    - "Sessions are cut off after ten hours."
    - "In hotels, accept the wifi terms in a browser before connecting."
    - "Taking company equipment overseas needs clearance from Information Security two weeks beforehand."
  standard:
    title: "Hardware catalogue: Wren 13"
    sentences:
    - "The Wren 13 is the default laptop for office staff."
    - "It weighs 1.2 kg, has 16 GB of memory and runs for about 12 hours on a charge."
    - "Supplied with a dock, a headset and one monitor."
    - "Machines are swapped for new ones every four years."
    - "Old ones are wiped and donated to local schools."
  power:
    title: "Hardware catalogue: Heron 16"
    sentences:
    - "The Heron 16 is a workstation laptop with 64 GB of memory and dedicated graphics."
    - "Weight: 2.3 kg."
    - "It is built to order, so allow three weeks for delivery."
    - "The requesting department is charged £2,350."
    - "It will not charge from the standard dock; use the supplied adapter."
  starters:
    title: "Checklist for line managers"
    sentences:
    - "Submit the joiner form at least eight working days before the start date."
    - "Designers and data analysts are issued a Heron 16 automatically."
    - "Contractor accounts lapse after 90 days unless you renew them."
    - "A leaver's access is removed at 17:00 on their last day."
    - "Their equipment must be handed in to the Asset Store."
  phishing:
    title: "Acceptable use policy, part 3"
    sentences:
    - "Suspicious messages shall be reported with the Flag It button and must not be forwarded to colleagues."
    - "USB storage is blocked on all company devices."
    - "Reasonable personal browsing is permitted during breaks."
    - "Software outside the approved catalogue may be installed only with the agreement of the architecture lead."
    - "Loss or theft of a device shall be reported within two hours."
  ticket:
    title: "Ticket 58213"
    sentences:
    - "User in Payroll says that the external screen goes black several times an hour."
    - "Swapped the cable, no change."
    - "Tried a second monitor, same symptom."
    - "Traced to outdated dock firmware; updated to 3.8 and watched for two days without a recurrence."
    - "Closed. Same fix to be pushed to the rest of the floor."
  files:
    title: "Email and files FAQ"
    sentences:
    - "Your mailbox holds 50 GB."
    - "Attachments are capped at 30 MB, so share a link for anything bigger."
    - "Deleted files can be restored from the recycle bin for 45 days."
    - "Nothing saved on the laptop's own desktop is backed up."
    - "To collect a print job, tap your building pass on any printer."
  change:
    title: "Change board notes, 12 March"
    sentences:
    - "Tunnelgate upgrade approved; it is supported by the Network Operations group, who will carry out the work on 23 March."
    - "Desk phone removal put back to the autumn because the lift alarms still depend on the old lines."
    - "Monthly patching stays on the second Wednesday."
    - "Users may put off the restart three times before it is forced."
  moves:
    title: ""
    sentences:
    - "Hello everyone, some housekeeping following the office move."
    - "The Asset Store is now in room B14, next to the loading bay."
    - "The Major Incident team is led by the head of infrastructure and keeps its existing rota."
    - "Visitors can get a wifi voucher from reception, valid for one day."
    - "Loan laptops must be back within a fortnight."
questions:
- ["Where can I see someone from IT in person?", "on the ground floor, opposite the post room", [contact.2]]
- ["Who do I complain to about poor support?", "the service delivery manager", [contact.4]]
- ["What is the target for a P2?", "one working day", [priorities.2]]
- ["what's the minimum password length", "14 characters", [passwords.0]]
- ["I mistyped my login too often, how long must I wait?", "20 minutes", [passwords.2]]
- ["I really don't want any work apps on my own mobile, so what else can I use for two-factor sign-in?", "a hardware key", [passwords.4]]
- ["Who has to okay bringing my laptop abroad?", "Information Security", [remote.4]]
- ["What's the battery life of the Wren 13?", "about 12 hours", [standard.1]]
- ["When am I due a replacement computer?", "every four years", [standard.3]]
- ["How much does a Heron 16 cost?", "£2,350", [power.3]]
- ["How much notice do you need for a new hire?", "at least eight working days", [starters.0]]
- ["When is a leaver's access removed?", "17:00 on their last day", [starters.3]]
- ["How do I report phishing?", "with the Flag It button", [phishing.0]]
- ["Why did the Payroll user's display keep cutting out?", "outdated dock firmware", [ticket.0, ticket.3]]
- ["largest file i can send by email", "30 MB", [files.1]]
- ["How long can deleted files be restored for?", "45 days", [files.2]]
- ["Why are we still keeping the landlines?", "the lift alarms still depend on the old lines", [change.1]]
- ["Which day is monthly patching?", "the second Wednesday", [change.2]]
- ["How does my guest get online?", "a wifi voucher from reception", [moves.3]]
- ["Can I copy files to a memory stick?", "no", [phishing.1]]
- ["Am I allowed to surf the web for myself at lunchtime?", "yes", [phishing.2]]
- ["Who leads the team that takes over P1 tickets?", "the head of infrastructure", [priorities.1, moves.2]]
- ["Which group supports the tool for reaching shared drives from home?", "Network Operations", [remote.1, change.0]]
- ["How much RAM does a designer's laptop have?", "64 GB", [starters.1, power.0]]
- ["Which room do I take a leaver's kit to?", "B14", [starters.3, starters.4, moves.1]]
- ["Which is lighter, the Heron 16 or the Wren 13?", "Wren 13", [power.0, power.1, standard.0, standard.1]]
- ["What is the resolution target for a P3?", null, []]
- ["How long does the Heron 16's battery last?", null, []]
- ["What does colour printing cost per page?", null, []]
- ["How many people work on the service desk?", null, []]
- ["How do I claim mileage?", null, []]
- ["What time does the canteen open?", null, []]
