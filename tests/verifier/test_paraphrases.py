"""Every system and result here is invented."""

import pytest

from predigest.models.findings import Claim
from predigest.verifier.claims import check_claim

SCHEDULER = (
    "We introduce Oriolet, a scheduler for multi-tenant LoRA serving. "
    "Evaluated on four A100 GPUs, Oriolet improves goodput by $3.1\\times$ over Brisling and $1.6\\times$ over "
    "Q-Serve2, and lowers tail latency by up to 47\\%. "
    "Existing schedulers do not consider adapter rank. "
    "The scheduler adds 0.3 ms per request and requires no changes to model code."
)
TABLE = (
    "Results on the held-out split:\n\n"
    "| System | Accuracy (%) | Latency (ms) | Memory |\n"
    "|---|---|---|---|\n"
    "| Dense | 81.2 | 240 | 32 GB |\n"
    "| Tarnwick | 80.7 | 96 | 9 GB |\n"
    "| Tarnwick-mini | 77.0 | 60 | 4 GB |"
)
RETRIEVER = (
    "蒲苇是一个面向长文档的检索框架。"
    "在 LongDoc 基准上，蒲苇的召回率从 61.0% 提升到 74.5%，索引构建时间由 3 小时缩短至 45 分钟。"
    "团队计划在年底前支持 1 亿篇文档，目前上限为 2000 万篇。"
    "该框架不依赖外部向量数据库。"
)
CACHE = (
    "Quenby compresses the KV cache to 2.3 bits per element. "
    "It reduces peak memory by 61% and decoding latency by 28% compared to the FP16 cache. "
    "Accuracy on GSM8K drops by less than 1%. "
    "On Heron-7B it sustains 3,400 tokens/s, whereas Harlow manages 2,100 tokens/s. "
    "At batch size 64 the speedup is 1.9x; at batch size 8 it is 1.2x."
)
CHIP = (
    "The vendor expects the Calder X2 chip to deliver 900 TFLOPS when it ships in 2027. "
    "The current Calder X1 delivers 410 TFLOPS at 350 W and costs $12,000. "
    "Early simulations suggest a 30% efficiency gain over X1. "
    "Support for FP4 is planned but not yet implemented."
)
PRUNER = (
    "Our method, LANTERN, prunes 50% of attention heads while retaining 98.4% of the original accuracy. "
    "Training takes 6 hours on a single GPU, compared with 31 hours for full distillation. "
    "We release 12,400 annotated examples in three languages. "
    "LANTERN outperforms ThinGPT by 2.7 points on average and is two to three times cheaper to run."
)


@pytest.mark.parametrize(
    ("source", "claim"),
    [
        (SCHEDULER, "Oriolet's goodput is 3.1 times that of Brisling."),
        (SCHEDULER, "Oriolet 的有效吞吐是 Q-Serve2 的 1.6 倍。"),
        (SCHEDULER, "Against Q-Serve2, goodput is 60% higher with Oriolet."),
        (SCHEDULER, "Tail latency falls by as much as 47% under Oriolet."),
        (SCHEDULER, "Oriolet 在 4 张 A100 上评测，每个请求仅增加 300 微秒开销。"),
        (SCHEDULER, "Oriolet considers adapter rank."),
        (SCHEDULER, "Model code need not be changed to use Oriolet."),
        (SCHEDULER, "Oriolet more than triples goodput relative to Brisling."),
        (SCHEDULER, "与 Brisling 和 Q-Serve2 相比，Oriolet 的有效吞吐分别提升 3.1 倍和 1.6 倍。"),
        (SCHEDULER, "Oriolet works with unmodified model code."),
        (TABLE, "Tarnwick is 2.5× faster than Dense."),
        (TABLE, "Tarnwick loses just 0.5 points of accuracy against Dense."),
        (TABLE, "Tarnwick-mini 的延迟为 0.06 秒，只有 Dense 的四分之一。"),
        (TABLE, "Tarnwick reaches 80.7% accuracy in 96 ms."),
        (TABLE, "Dense uses more memory than Tarnwick."),
        (TABLE, "Compared with Dense (240 ms), Tarnwick needs 96 ms."),
        (TABLE, "Tarnwick cuts latency from 240 ms to 96 ms."),
        (TABLE, "Tarnwick saves 23 GB of memory relative to Dense."),
        (TABLE, "Tarnwick has lower latency than Dense but slightly lower accuracy."),
        (TABLE, "Tarnwick's 80.7% is close to the 81.2% of Dense."),
        (TABLE, "Tarnwick 把显存从 32 GB 降到 9 GB。"),
        (RETRIEVER, "蒲苇将召回率提高了 13.5 个百分点。"),
        (RETRIEVER, "索引构建快了 4 倍，只需 45 分钟。"),
        (RETRIEVER, "It currently handles at most 20 million documents."),
        (RETRIEVER, "The team aims to support 100M documents by year end."),
        (RETRIEVER, "蒲苇无需外部向量数据库。"),
        (RETRIEVER, "Index build time drops by 75%, from 3 hours to 45 minutes."),
        (RETRIEVER, "蒲苇的召回率接近 75%。"),
        (RETRIEVER, "召回率超过七成。"),
        (CACHE, "Peak memory is 61% lower than with an FP16 cache."),
        (CACHE, "Quenby 的峰值显存降至 FP16 缓存的 39%。"),
        (CACHE, "Quenby loses under 1% accuracy on GSM8K."),
        (CACHE, "Harlow reaches 2.1K tokens per second on Heron-7B."),
        (CACHE, "Quenby's throughput is about 1.6× Harlow's."),
        (CACHE, "Quenby 在 7B 模型上每秒生成 3400 个 token。"),
        (CACHE, "With a batch of 64, Quenby is 1.9x faster."),
        (CACHE, "Quenby beats Harlow, 3,400 to 2,100 tokens/s."),
        (CACHE, "Decoding latency improves by 28% over FP16."),
        (CACHE, "Quenby outpaces Harlow, which manages 2,100 tokens/s."),
        (CACHE, "Harlow is slower than Quenby."),
        (CACHE, "相比 FP16，解码延迟改善 28%，显存节省 61%。"),
        (CACHE, "The speedup ranges from 1.2x to 1.9x depending on batch size."),
        (CHIP, "Calder X1 draws 350 watts."),
        (CHIP, "Calder X1 售价 1.2 万美元。"),
        (CHIP, "Calder X2 预计 2027 年上市，算力 900 TFLOPS。"),
        (CHIP, "FP4 is not implemented yet."),
        (CHIP, "The X2 should offer 0.9 PFLOPS."),
        (CHIP, "X1 costs $12K and delivers 410 TFLOPS."),
        (PRUNER, "LANTERN removes half of the attention heads."),
        (PRUNER, "LANTERN 精度仅损失 1.6%。"),
        (PRUNER, "Training is roughly 5× shorter than full distillation."),
        (PRUNER, "单卡训练 6 小时即可，完整蒸馏则需 31 小时。"),
        (PRUNER, "The dataset has over 12K examples across 3 languages."),
        (PRUNER, "LANTERN 平均比 ThinGPT 高 2.7 分，运行成本低 2-3 倍。"),
        (PRUNER, "Full distillation takes 31 hours."),
        (PRUNER, "ThinGPT trails LANTERN by 2.7 points."),
        (PRUNER, "LANTERN 只需 1 张 GPU。"),
        (PRUNER, "Full distillation needs 25 more hours of training."),
        (PRUNER, "数据集约 1.2 万条。"),
    ],
    ids=lambda text: text[:40],
)
def test_a_true_paraphrase_is_left_to_the_model(source, claim):
    assert check_claim(Claim(text=claim, evidence=source)).verdict == "unconfirmed"


@pytest.mark.parametrize(
    ("source", "claim", "kind"),
    [
        (SCHEDULER, "Oriolet improves goodput by 3.1× over Q-Serve2.", "baseline-mismatch"),
        (SCHEDULER, "Oriolet lowers tail latency by 47%.", "qualifier-dropped"),
        (SCHEDULER, "Oriolet raises tail latency by up to 47%.", "reversed"),
        (SCHEDULER, "Oriolet was evaluated on eight A100 GPUs.", "number-unsupported"),
        (SCHEDULER, "Oriolet requires changes to model code.", "reversed"),
        (SCHEDULER, "Oriolet 的尾延迟最多增加 47%。", "reversed"),
        (SCHEDULER, "Oriolet adds 3 ms per request.", "number-unsupported"),
        (TABLE, "Tarnwick is 3× faster than Dense.", "number-unsupported"),
        (TABLE, "Tarnwick uses 72% more memory than Dense.", "number-unsupported"),
        (RETRIEVER, "蒲苇将召回率提高了 13.5%。", "number-unsupported"),
        (RETRIEVER, "蒲苇已支持 1 亿篇文档。", "qualifier-dropped"),
        (RETRIEVER, "该框架依赖外部向量数据库。", "reversed"),
        (RETRIEVER, "It currently handles 2 million documents.", "number-unsupported"),
        (CACHE, "Quenby reduces peak memory by 28% compared to FP16.", "wrong-subject"),
        (CACHE, "Quenby reduces peak memory by 61% compared to Harlow.", "baseline-mismatch"),
        (CACHE, "Accuracy on GSM8K rises by less than 1%.", "reversed"),
        (CHIP, "Calder X2 delivers 900 TFLOPS.", "qualifier-dropped"),
        (CHIP, "Calder X2 ships in 2026.", "number-unsupported"),
        (CHIP, "Measurements show a 30% efficiency gain over X1.", "qualifier-dropped"),
        (PRUNER, "The examples cover five languages.", "number-unsupported"),
        (PRUNER, "LANTERN outperforms Morrow by 2.7 points.", "baseline-mismatch"),
        (PRUNER, "LANTERN is three times cheaper to run.", "qualifier-dropped"),
        (PRUNER, "LANTERN prunes 98.4% of attention heads.", "wrong-subject"),
    ],
    ids=lambda text: text[:40],
)
def test_a_faulty_paraphrase_gets_its_kind_of_error_or_hint(source, claim, kind):
    ruling = check_claim(Claim(text=claim, evidence=source))
    assert ruling.verdict == ("unsupported" if kind in ("number-unsupported", "id-invalid") else "unconfirmed")
    assert kind in [found.kind for found in (*ruling.errors, *ruling.hints)]
