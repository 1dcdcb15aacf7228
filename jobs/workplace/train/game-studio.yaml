passages:
  builds:
    title: "Engineering wiki"
    sentences:
    - "The nightly build kicks off at 02:00 on a farm we call Anvil."
    - "Finished packages land in the Drops share and are purged after 21 days."
    - "If your change breaks the build, you have 30 minutes to fix it before it is reverted automatically."
    - "Shader compilation accounts for most of the running time."
  assets:
    title: "Engineering wiki"
    sentences:
    - "Art and audio live in the Hoard depot, separate from code."
    - "Lock a binary file before you edit it, because such files cannot be merged."
    - "Locks that are more than a week old may be cleared by the Tools team."
    - "Single uploads are capped at 2 GB."
    - "Never submit straight to the release stream."
  machines:
    title: "IT inventory"
    sentences:
    - "Anvil consists of 24 rack servers in the basement and is patched on the first Sunday of the month."
    - "Hoard is mirrored off site every six hours."
    - "Console development kits are on loan from the platform holders and may not leave the building."
    - "Spare controllers and headsets are in the cupboard by the lifts."
    - "Workstations are renewed every three years."
  patch:
    title: "Lanternfall 1.4 patch notes"
    sentences:
    - "Out on 12 March, with a download of 3.8 GB."
    - "New region: the Sunken Orchard, which opens once you defeat the Moth Queen."
    - "Crossbow damage reduced by 15%, as it was dominating ranked matches."
    - "Co-op parties now hold up to six players."
    - "Fixed a crash when opening the map while swimming."
    - "Known issue: subtitles overlap on ultrawide monitors."
  support:
    title: "Player FAQ"
    sentences:
    - "Purchases from our own store are refundable for 14 days, provided you have played for under two hours."
    - "Your progress follows you between PC and console once you link your accounts."
    - "A deleted character can be restored from the Graveyard tab."
    - "You may change your display name once every 90 days."
    - "Ban appeals are read by the Fair Play team, not by general support."
  moderation:
    title: "Community rules"
    sentences:
    - "Abusive chat earns a 72-hour mute the first time."
    - "Using aim assistance software or other exploits results in a permanent ban."
    - "Account holders must be 13 or over."
    - "Streaming and monetising footage is welcome."
    - "The Fair Play team answers within five business days, and its decisions are final."
  outage:
    title: "Incident report: 18 March login failure"
    sentences:
    - "Players were unable to sign in for 3 hours 20 minutes on Saturday evening."
    - "The trigger was an expired certificate on the account gateway."
    - "A community moderator raised the alarm before any monitor did."
    - "Everyone affected received 500 Glimmer by way of apology."
    - "Automatic renewal has been assigned to Online Services."
  org:
    title: "Studio handbook: Teams"
    sentences:
    - "Online Services runs matchmaking and accounts, and reports to the technical director."
    - "The Tools team looks after the editor and holds a drop-in clinic on Wednesdays."
    - "QA sits on the mezzanine next to the audio booths."
    - "Narrative owns all dialogue and item descriptions."
  hours:
    title: "Studio handbook: Working here"
    sentences:
    - "Core hours are 10:00 to 16:00, and the rest of the day is yours to arrange."
    - "Overtime is voluntary and is repaid as time off in lieu."
    - "Personal game projects need sign-off from the studio head before you publish them."
    - "Everyone has £300 a year to spend on games."
    - "You appear in the credits after three months on a title, even if you leave before launch."
  art:
    title: "Art bible: Budgets"
    sentences:
    - "Hero characters get 80,000 triangles and ordinary enemies 25,000."
    - "Textures are authored at 4K and exported as TGA."
    - "Yellow is reserved for climbable surfaces, so keep it off props."
    - "Every model needs three levels of detail."
    - "Anything over budget goes to the lead technical artist for a ruling."
  playtest:
    title: "Playtest notes, Project Kelp"
    sentences:
    - "Twelve outside participants, each given a £40 voucher."
    - "Most got stuck at the lighthouse puzzle and needed a hint."
    - "Sailing was the clear favourite."
    - "Two reported nausea from the camera sway; we will add a toggle."
    - "Next session is pencilled in for 9 May, using the same build."
  loc:
    title: ""
    sentences:
    - "Hi all, text for the expansion freezes on 2 June."
    - "After that it goes to Wordferry, who translate it into nine languages."
    - "Leave 30% spare room in buttons, since German runs long."
    - "Voice-over stays in English only."
    - "The expansion download should come to about 11 GB."
  bugs:
    title: "QA: Severity guide"
    sentences:
    - "Class A means a crash, lost save or blocked progress, and stops a release."
    - "Class B is a broken feature with a workaround."
    - "Cosmetic flaws such as typos and clipping are Class C."
    - "Attach a video and the build number to every report."
    - "Only the original reporter may close a bug."
questions:
- ["When does the nightly build start?", "02:00", [builds.0]]
- ["How long until my bad commit gets rolled back?", "30 minutes", [builds.2]]
- ["Why must binary files be locked?", "such files cannot be merged", [assets.1]]
- ["what's the biggest file i can check in", "2 GB", [assets.3]]
- ["Where can I grab an extra gamepad?", "the cupboard by the lifts", [machines.3]]
- ["How often do I get a new computer?", "every three years", [machines.4]]
- ["Why was the crossbow nerfed?", "it was dominating ranked matches", [patch.2]]
- ["How do I unlock the Sunken Orchard?", "defeat the Moth Queen", [patch.1]]
- ["My son was messing around on my profile last night and wiped my level 60 mage, so where do I get her back?", "the Graveyard tab", [support.2]]
- ["What happens to cheaters?", "a permanent ban", [moderation.1]]
- ["minimum age to play", "13", [moderation.2]]
- ["Who first noticed the login outage?", "A community moderator", [outage.2]]
- ["What compensation did people get for the downtime?", "500 Glimmer", [outage.3]]
- ["I have been making a little puzzle game at weekends and would like to sell it; who has to approve that?", "the studio head", [hours.2]]
- ["What's the polygon limit for a protagonist?", "80,000 triangles", [art.0]]
- ["Which colour is reserved for climbable surfaces?", "Yellow", [art.2]]
- ["How much were the testers paid?", "a £40 voucher", [playtest.0]]
- ["What made people feel sick in Kelp?", "the camera sway", [playtest.3]]
- ["Which severity is a spelling mistake?", "Class C", [bugs.2]]
- ["Can I take a devkit home?", "no", [machines.2]]
- ["Does the game have cross-save?", "yes", [support.1]]
- ["How many servers are in the farm that runs the nightly build?", "24", [builds.0, machines.0]]
- ["How soon will I hear back about my ban appeal?", "within five business days", [support.4, moderation.4]]
- ["Who manages the team that has to automate certificate renewal?", "the technical director", [outage.4, org.0]]
- ["How often is the depot with our art backed up?", "every six hours", [assets.0, machines.1]]
- ["Which is the bigger download, patch 1.4 or the expansion?", "The expansion", [patch.0, loc.4]]
- ["How much will the expansion cost?", null, []]
- ["When will the ultrawide subtitle problem be fixed?", null, []]
- ["How many players were hit by the login failure?", null, []]
- ["What's the punishment for a second chat offence?", null, []]
- ["Which pension provider do we use?", null, []]
- ["Are dogs allowed in the office?", null, []]
