passages:
  basic:
    title: "Help centre: Plans"
    sentences:
    - "Glimmer is our entry plan, at $5.99 a month."
    - "It plays on one screen at a time, in up to 720p."
    - "You will see about four minutes of advertising per hour, except on children's profiles."
    - "Downloads are not included."
    - "Anyone enrolled at a college pays half price for up to three years."
  premium:
    title: "Help centre: Plans"
    sentences:
    - "Marquee costs $15.99 a month and has no advertising."
    - "It plays on four screens at once, in 4K with surround sound."
    - "For that picture quality your connection should sustain 25 Mbps."
    - "You can add one person who lives elsewhere for an extra $4."
    - "Upgrades take effect immediately, whereas downgrades wait for the next billing date."
  billing:
    title: "Subscriber terms, section 6"
    sentences:
    - "Your membership renews automatically until you end it under Account, then Membership."
    - "We give no refunds for partly used months."
    - "If a charge is declined we try again for six days before suspending access."
    - "Price rises are announced by email at least 30 days in advance."
    - "Profiles and viewing history are erased ten months after a membership ends."
    - "Disputed charges are reviewed by the Revenue Integrity team."
  offline:
    title: "Watching offline"
    sentences:
    - "Tap the arrow beside an episode to save it to a phone or tablet."
    - "Each device holds up to 40 titles."
    - "An unwatched download lasts four weeks, but once you press play it expires in 72 hours."
    - "Some films have no arrow because the studio has withheld offline rights."
    - "Saved titles keep working when you travel abroad."
  errors:
    title: "Support macros: Playback errors"
    sentences:
    - "P-104: too many simultaneous streams; ask the member to stop one."
    - "P-220: a VPN or proxy was detected."
    - "P-317: the display cable does not support copy protection."
    - "Sound running ahead of or behind the picture is usually cured by switching audio output to stereo."
    - "Wrong or mistimed subtitles should be passed to the Localisation desk with the title and timestamp."
  incident:
    title: "Postmortem: 11 February live final"
    sentences:
    - "From 20:04, about 180,000 viewers could not start the cup final."
    - "Streams already in progress were unaffected."
    - "The cause was an expired certificate on Turnstile, the service that issues playback licences."
    - "The reminder had gone to a mailbox that nobody reads."
    - "Service was fully restored after 37 minutes."
    - "Everyone affected was credited with one free week."
    - "Action: automate renewal by the end of March."
  services:
    title: "Service catalogue"
    sentences:
    - "Turnstile is written in Go and owned by the Edge Security squad."
    - "Kiln converts studio masters into streaming formats and belongs to Media Pipeline."
    - "A two-hour film takes it around 50 minutes."
    - "Usher builds the personalised rows on the home screen and is retrained nightly by the Discovery squad."
  oncall:
    title: "On-call runbook"
    sentences:
    - "Acknowledge a page within five minutes, or it rolls over to the secondary."
    - "Shifts change hands on Tuesdays at 10:00."
    - "If rebuffering passes 2% in any region, shift traffic to the standby CDN first and investigate afterwards."
    - "Only the incident commander may post to the public status page."
    - "Deploys are frozen for 24 hours before any live sports event."
    - "Each week on the rota earns a $300 stipend."
  release:
    title: "TV app 9.3 release notes"
    sentences:
    - "New: sign in by scanning a QR code instead of typing a password."
    - "New: previews can be silenced under Settings, then Autoplay."
    - "Fixed a crash when skipping the opening credits."
    - "Television sets made before 2017 are no longer supported, as they lack the memory for the new player."
    - "Known issue: voice search ignores accented titles."
  harbour:
    title: "Licence summary: Saltmarsh Nights"
    sentences:
    - "Saltmarsh Nights is licensed for three seasons, 36 episodes in all."
    - "Territory: Canada and the United States, on an exclusive basis."
    - "The term ends on 31 August 2027."
    - "The licensor bears the cost of dubbing."
    - "Promotional clips may not run longer than 90 seconds."
    - "The series is to be offered on Marquee only."
  orchard:
    title: "Content meeting notes"
    sentences:
    - "The Tin Orchard was last quarter's most watched original, with 6.2 million households."
    - "Its first run had 10 episodes; a second starts shooting in May."
    - "Cooking show Low Flame will not return, since fewer than a fifth of viewers finished it."
    - "Documentary budget unchanged."
  teams:
    title: ""
    sentences:
    - "Hi all, a few changes after the reorganisation."
    - "Revenue Integrity now reports to the chief financial officer."
    - "The Localisation desk has moved to Lisbon and aims to clear each report within two business days."
    - "Requests from journalists should be forwarded, unanswered, to Corporate Affairs."
    - "Thanks for bearing with us."
questions:
- ["What's the cheapest subscription called?", "Glimmer", [basic.0]]
- ["What discount do students get?", "half price", [basic.4]]
- ["how fast does my internet need to be for 4k", "25 Mbps", [premium.1, premium.2]]
- ["My daughter has just moved into her own apartment and wants to keep using our account, so how much more would that be?", "$4", [premium.3]]
- ["Where do I go to cancel?", "Account, then Membership", [billing.0]]
- ["My card bounced, how long until I'm cut off?", "six days", [billing.2]]
- ["When is my data deleted after I leave?", "ten months after a membership ends", [billing.4]]
- ["Why can't I download certain movies?", "the studio has withheld offline rights", [offline.3]]
- ["How many titles can each device hold?", "40", [offline.1]]
- ["What does error P-220 mean?", "a VPN or proxy was detected", [errors.1]]
- ["How do I fix lip sync problems?", "switching audio output to stereo", [errors.3]]
- ["How long did the February outage last?", "37 minutes", [incident.4]]
- ["What compensation did people get for missing the final?", "one free week", [incident.5]]
- ["Who is allowed to post on the status page?", "the incident commander", [oncall.3]]
- ["what's the extra pay for being on call", "$300", [oncall.5]]
- ["Why did the app stop working on my old TV?", "they lack the memory for the new player", [release.3]]
- ["Who pays for foreign voice tracks on Saltmarsh Nights?", "The licensor", [harbour.3]]
- ["Which series got axed?", "Low Flame", [orchard.2]]
- ["When do on-call shifts change hands?", "Tuesdays at 10:00", [oncall.1]]
- ["Do I get money back if I quit halfway through the month?", "no", [billing.1]]
- ["Will my downloads play in another country?", "yes", [offline.4]]
- ["Which squad owns the service whose certificate expired?", "Edge Security", [incident.2, services.0]]
- ["In which city are the people who fix bad subtitles?", "Lisbon", [errors.4, teams.2]]
- ["Who is the boss of the team that reviews disputed charges?", "the chief financial officer", [billing.5, teams.1]]
- ["What is the monthly price of the plan I need for Saltmarsh Nights?", "$15.99", [harbour.5, premium.0]]
- ["Which has more episodes so far, The Tin Orchard or Saltmarsh Nights?", "Saltmarsh Nights", [orchard.0, orchard.1, harbour.0]]
- ["What does Marquee cost if I pay yearly?", null, []]
- ["What language is Kiln written in?", null, []]
- ["How much did we pay for the Saltmarsh Nights licence?", null, []]
- ["When will the voice search bug be fixed?", null, []]
- ["Which shops sell your gift cards?", null, []]
- ["What is the hotel limit for business travel?", null, []]
