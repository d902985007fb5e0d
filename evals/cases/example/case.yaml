about: The workspace of `predigest init --example`, in one run. The papers are invented and the labels are model-labelled.
example: true
days:
  - date: 2026-11-18
    since: 2026-11-16
    items:
      - {name: Larkspool, id: "2611.90021", novelty: new, section: §2.1, numbers: [2.6]}
      - {name: Stonechat, id: "2611.90047", novelty: new, section: §3.1, numbers: [1.4], tolerated: [baseline-missing, source-conflict]}
      - {name: Reedwarp, id: "2611.90083", novelty: new, section: §1.2, numbers: [38]}
      - {name: Fieldfare, id: "2611.90131", novelty: new, section: §2.2, numbers: [45], faults: [source-conflict, baseline-missing]}
      - {name: Corncrake, id: "2611.90144", novelty: new, section: §1.1, numbers: [31], faults: [stale-version, source-doubt]}
      - {name: Ospreyline v0.15, novelty: [new, update], section: [§1.1, §1.2], numbers: [78]}
      - {name: Quillback, id: "2605.90417", novelty: known}
    off_topic: [Seagrass, Sourdough, Tax Rolls, Chess Openings]
