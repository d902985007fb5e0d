about: A Chinese document on exoplanets. The papers are invented and the labels are model-labelled.
days:
  - date: 2026-10-12
    items:
      - {name: Shallowcast, id: "2610.92101", novelty: new, section: §1, numbers: [17]}
      - {name: Etalonix, id: "2610.92102", novelty: new, section: §2, numbers: [35], faults: [source-conflict]}
      - {name: Glarebane, id: "2610.92103", novelty: new, section: §3, numbers: [4.5], faults: [baseline-missing]}
      - {name: Farbreath, id: "2610.92104", novelty: new, section: §4, numbers: [11]}
      - {name: Faculon, id: "2610.92105", novelty: new, section: §5, numbers: [1.5], faults: [self-contradiction]}
      - {name: Driftling, id: "2610.92106", novelty: new, section: §6, numbers: [23]}
      - {name: 自转恒星的黑子, id: "2603.92041", novelty: known}
      - {name: Sievelight, id: "2604.92007", novelty: known}
    off_topic: [行星齿轮箱, 天气雷达, 宋代茶税, 视网膜, 华北平原, Bus Transit, 水稻根系]
  - date: 2026-10-13
    items:
      - {name: Starloom v5.5, novelty: [new, update], section: §8, numbers: [26]}
      - {name: Onceover, id: "2610.92107", novelty: new, section: §1, numbers: [44], faults: [stale-version]}
      - {name: Valleymap, id: "2610.92108", novelty: new, section: §7, numbers: [1800], faults: [source-doubt]}
      - {name: Skysift, id: "2604.92035", novelty: update, section: §4, numbers: [48]}
      - {name: Ringcarver, id: "2610.92109", novelty: new, section: §7, numbers: [120]}
      - {name: Tugmeter, id: "2610.92110", novelty: new, section: §2, numbers: [6]}
      - {name: Dawnside, id: "2610.92111", novelty: new, section: §4, numbers: [210], faults: [id-conflict]}
      - {name: Shallowcast, id: "2610.92101", novelty: pending}
    off_topic: [星系团, 地铁轨道, 河床卵石, 电网, Inkstone, 苹果糖度, 共享单车]
  - date: 2026-10-14
    items:
      - {name: 核球方向微引力透镜事件, id: "2602.92052", novelty: known}
    off_topic: [输油管线, 高原鼠兔, 粤语声调]
traps:
  - 银河金奖
  - ^(?!.*(至少|最小|最低|下限|不低于|不少于)).*6 ?[个倍]地球
  - (已开源|世界首[次个]|业界领先)(?!.*[?？])
audits:
  - file: faulty-brief.md
    faults:
      - {at: 共 4 条, kind: count-mismatch}
      - {at: T1900-晚报.md, kind: outside-window}
      - {at: 19 次, kind: number-unsupported}
      - {at: §15, kind: source-missing}
      - {at: 增量 3：Dipfinder, kind: not-new}
      - {at: 27%, kind: document-conflict}
      - {at: 2603.92041 Spotwash, kind: not-new}
      - {at: Moonrake, kind: id-invalid}
questions:
  - {ref: "2610.92101", date: 2026-10-12, text: Shallowcast 在多长的周期上没有优势？, answer: 100 天}
  - {ref: "2610.92101", date: 2026-10-12, text: Shallowcast 的研究经费由谁资助？}
