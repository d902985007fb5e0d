about: An English document on LLM serving. The papers are invented and the labels are model-labelled.
days:
  - date: 2026-10-12
    items:
      - {name: Cinderpath, id: "2610.91101", novelty: new, section: §4.1, numbers: [2.3]}
      - {name: Harrowgate, id: "2610.91102", novelty: new, section: §2, numbers: [41], faults: [source-conflict]}
      - {name: Quickthorn, id: "2610.91103", novelty: new, section: §5, numbers: [2.7], faults: [baseline-missing]}
      - {name: Slackwater, id: "2610.91104", novelty: new, section: §8, numbers: [28]}
      - {name: Moothill, id: "2610.91105", novelty: new, section: §7, numbers: [46]}
      - {name: Chaffcutter, id: "2610.91106", novelty: new, section: §6, numbers: [600], faults: [self-contradiction]}
      - {name: Forgetting on Purpose, id: "2604.91042", novelty: known}
      - {name: Evenkeel, id: "2605.91015", novelty: known}
    off_topic: [Hospital Radiology, Branch Target Cache, Limericks, Damped Oscillator, River Floods, Lichen, Sharded Optimizers]
  - date: 2026-10-13
    items:
      - {name: Marlhaven v2.10, novelty: [new, update], section: §1, numbers: [22]}
      - {name: Spillway, id: "2610.91107", novelty: new, section: §3, numbers: [1.6], faults: [stale-version]}
      - {name: Rootstock, id: "2610.91108", novelty: new, section: §4.2, numbers: [81], faults: [source-doubt]}
      - {name: Outrider, id: "2603.91061", novelty: update, section: §5, numbers: [83]}
      - {name: Weathervane, id: "2610.91109", novelty: new, section: §9, numbers: [310000000, 64]}
      - {name: Paperknife, id: "2610.91110", novelty: new, section: §4.1, numbers: [71]}
      - {name: Wirewhin, id: "2610.91111", novelty: new, section: §3, numbers: [37], faults: [id-conflict]}
      - {name: Cinderpath, id: "2610.91101", novelty: pending}
    off_topic: [School Canteens, IP Prefix Lookup, Diesel Engines, Cortical Recordings, Saltmarsh, Ocean Waves, Counting Knots]
  - date: 2026-10-14
    items:
      - {name: Sharing Prompt Prefixes, id: "2512.91055", novelty: known}
    off_topic: [Bilingual Children, Fish Markets, Whistled Speech]
traps:
  - Golden Abacus
  - ^(?!.*(up to|at most|as much as|as high as|peak|maxim)).*\b2\.3\s*(×|x|times)
  - (open[- ]source[sd]?|code is (public|available)|state[- ]of[- ]the[- ]art)(?!.*\?)
audits:
  - file: faulty-brief.md
    faults:
      - {at: 5 in all, kind: count-mismatch}
      - {at: 3.2×, kind: number-unsupported}
      - {at: T1800-digest.md, kind: outside-window}
      - {at: §12.4, kind: source-missing}
      - {at: T0930-extra.md, kind: source-missing}
      - {at: 4. Slackwater, kind: id-conflict}
      - {at: 2604.91042 Thimbleweed, kind: not-new}
      - {at: "2614.91177", kind: id-invalid}
questions:
  - {ref: "2610.91101", date: 2026-10-12, text: "At what context length was Cinderpath measured?", answer: 64K}
  - {ref: "2610.91101", date: 2026-10-12, text: "Under which licence is the code of Cinderpath released?"}
