about: Claims beside their sources, in both languages. The sources are invented and the labels are model-labelled.
claims:
  - source: On a 13B model, Alderkey reaches up to 2.4× the throughput of Brookmint. It cuts time to first token from 1,500 ms to 900 ms.
    sound:
      - Alderkey delivers as much as 2.4 times Brookmint's throughput on a 13B model.
      - With Alderkey, time to first token drops from 1.5 s to 0.9 s.
      - 在 13B 模型上，Alderkey 的吞吐最高达到 Brookmint 的 2.4 倍。
    faulty:
      number-unsupported: Alderkey reaches up to 4.2× the throughput of Brookmint.
      qualifier-dropped: On a 13B model, Alderkey has 2.4× the throughput of Brookmint.
      reversed: On a 13B model, Brookmint reaches up to 2.4× the throughput of Alderkey.
      baseline-mismatch: On a 70B model, Alderkey reaches up to 2.4× the throughput of Brookmint.
  - source: Coldharbour lowers memory use by 30% and latency by 12% compared with Dovecote. Elmsworth lowers memory use by 18% compared with Dovecote.
    sound:
      - Coldharbour needs 30% less memory than Dovecote.
      - Both Coldharbour and Elmsworth use less memory than Dovecote.
    faulty:
      wrong-subject: Elmsworth lowers memory use by 30% compared with Dovecote.
      reversed: Coldharbour raises latency by 12% compared with Dovecote.
      baseline-mismatch: Coldharbour lowers latency by 12% compared with Elmsworth.
      not-entailed: Coldharbour saves memory by compressing its weights.
  - source: Foxglade (arXiv:2609.93010) raises accuracy from 70% to 77% on a reading test. The paper is under review at a systems conference. The authors plan to release the code.
    sound:
      - Foxglade gains 7 percentage points on a reading test, from 70% to 77%.
      - The code of Foxglade is planned for release.
    faulty:
      number-unsupported: Foxglade raises accuracy by 77 percentage points on a reading test.
      id-invalid: Foxglade (arXiv:2609.93001) raises accuracy from 70% to 77%.
      qualifier-dropped: The Foxglade paper was accepted at a systems conference.
      self-contradiction: Foxglade doubles accuracy, from 70% to 77%.
  - source: Gorsefield halves the cold start time of Hazelrig, and costs 8% more to run. It does not support models above 30B parameters.
    sound:
      - Gorsefield's cold start takes 50% less time than Hazelrig's.
      - Models above 30B parameters are not supported by Gorsefield.
    faulty:
      reversed: Gorsefield supports models above 30B parameters.
      wrong-subject: Gorsefield shortens the cold start time of Hazelrig by 8%.
      not-entailed: Gorsefield is already used in production.
  - source: Ivythorpe is the first scheduler to need no profiling. Ivythorpe is 1.8× faster. It handles 5,200 requests per second.
    faulty:
      baseline-missing: Ivythorpe runs 1.8× faster.
      to-confirm: No scheduler before Ivythorpe worked without profiling.
      conditions-missing: Ivythorpe serves 5,200 requests per second.
  - source: Junipergate was trained on 2.5 billion tokens in 36 hours. It keeps 97.6% of the accuracy of its teacher.
    sound:
      - Training Junipergate took 36 hours and 2,500 million tokens.
      - Junipergate retains about 98% of its teacher's accuracy.
    faulty:
      number-unsupported: Junipergate was trained on 2.5 million tokens.
  - source: Kestrelight 分析了 3.2 亿条光变曲线，检出率比 Lanternfish 高 9 个百分点。在最亮的恒星上，误报最多减少 40%。
    sound:
      - Kestrelight 处理的光变曲线有 320M 条。
      - 与 Lanternfish 相比，Kestrelight 的检出率高出 9 个百分点。
      - Kestrelight analysed 320 million light curves.
    faulty:
      number-unsupported: Kestrelight 的检出率比 Lanternfish 高 9%。
      qualifier-dropped: 在最亮的恒星上，Kestrelight 的误报减少了 40%。
      reversed: Kestrelight 的检出率比 Lanternfish 低 9 个百分点。
      baseline-mismatch: 在最暗的恒星上，Kestrelight 的误报最多减少 40%。
  - source: 与 Marshlens 相比，Northlamp 的曝光时间缩短 25%，数据量减少 60%。Owlglass 的曝光时间比 Marshlens 缩短 10%。
    sound:
      - Northlamp 的数据量比 Marshlens 少六成。
      - Northlamp 和 Owlglass 的曝光时间都比 Marshlens 短。
    faulty:
      wrong-subject: Owlglass 的曝光时间比 Marshlens 缩短 25%。
      baseline-mismatch: Northlamp 的曝光时间比 Owlglass 缩短 25%。
      not-entailed: Northlamp 采用了更大的主镜，因此曝光时间更短。
  - source: Pondskater（arXiv:2608.93044）把拟合时间从 80 分钟降到 20 分钟。团队的目标是明年覆盖 500 颗恒星。目前尚未在双星上验证。
    sound:
      - Pondskater 的拟合时间由 80 分钟缩短为 20 分钟，减少了 75%。
      - Pondskater 还没有在双星上得到验证。
      - 团队希望明年覆盖 500 颗恒星。
    faulty:
      id-invalid: Pondskater（arXiv:2613.93044）把拟合时间降到 20 分钟。
      qualifier-dropped: Pondskater 已覆盖 500 颗恒星。
      reversed: Pondskater 已在双星上验证。
      self-contradiction: Pondskater 把拟合时间从 80 分钟降到 20 分钟，减少了一半。
      number-unsupported: Pondskater 把拟合时间从 80 秒降到 20 秒。
  - source: Quartzwing 的波长定标误差为 12 cm/s，仪器漂移为 45 cm/s。Quartzwing 的处理速度提升了 3 倍。
    sound:
      - Quartzwing 的仪器漂移是 45 cm/s。
    faulty:
      wrong-subject: Quartzwing 的波长定标误差为 45 cm/s。
      baseline-missing: Quartzwing 把处理速度提升了 3 倍。
      not-entailed: Quartzwing 已被多家天文台采用。
