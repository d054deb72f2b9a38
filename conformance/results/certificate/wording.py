"""Every sentence of the PDF, in each language."""

LANGUAGES = ("en", "zh")

_SENTENCES = {
    "title": ("Declaration of Conformance", "一致性声明"),
    "subtitle": (
        "Ascend operators, tested against the vendor's documents of edition {edition}",
        "昇腾算子，依据厂商 {edition} 版文档测试",
    ),
    "rehearsal": ("REHEARSAL", "演练 REHEARSAL"),
    "rehearsal-band": (
        "REHEARSAL: no chip was tested, so this document certifies nothing",
        "演练（REHEARSAL）：未测试任何芯片，本文件不构成任何认证",
    ),
    "footer": ("The submitter's own declaration · {digest}", "提交方自我声明 · {digest}"),
    "page": ("Page {page}", "第 {page} 页"),
    "end": ("End of the declaration.", "声明到此结束。"),
    # The verdict
    "conformant": ("Conformant", "符合"),
    "conformant with exceptions": ("Conformant with exceptions", "符合（有例外）"),
    "not conformant": ("Not conformant", "不符合"),
    "rehearsed": ("{verdict} (rehearsal)", "演练结果：{verdict}"),
    "conformant-means": (
        "All {graded:,} graded cases of the required list held.",
        "必测清单中参与判定的 {graded:,} 个用例全部通过。",
    ),
    "conformant with exceptions-means": (
        "Of {graded:,} graded cases, {passed:,} held. The rest returned another status than the documents "
        "promise: {deviation:,} by a known deviation, and {waived:,} under a waiver.",
        "参与判定的 {graded:,} 个用例中，{deviation:,} 个属于已知偏差，{waived:,} 个已豁免，"
        "它们返回的状态码与文档不符。其余用例全部通过。",
    ),
    "not conformant-means": (
        "Of {graded:,} graded cases, {failed:,} failed in a way that no deviation or waiver excuses.",
        "参与判定的 {graded:,} 个用例中，{failed:,} 个失败，且不属于已知偏差或可豁免的情形。",
    ),
    # What was tested
    "tested": ("What was tested", "被测对象"),
    "product": ("Product", "产品"),
    "submitter": ("Submitter", "提交方"),
    "ran-on": ("Ran on", "运行环境"),
    "hardware": ("Hardware", "真实硬件"),
    "simulator": ("The simulator: no chip", "模拟器，无芯片"),
    "stand-in": ("A stand-in library: no chip", "替身库，无芯片"),
    "chip": ("Chip", "芯片"),
    "chip-is": ("{chip}, {cores} cores ({soc})", "{chip}，{cores} 核（{soc}）"),
    "imitated": ("Imitated: {chip}", "仅为模拟：{chip}"),
    "cards": ("Cards", "加速卡"),
    "cards-are": ("{host}: tested {tested}; present {present}", "{host}：已测 {tested}；在位 {present}"),
    "every-card": ("Every case ran on every tested card.", "每个用例均在每张已测卡上运行。"),
    "some-card": ("Each case ran on at least one tested card.", "每个用例至少在一张已测卡上运行。"),
    "cann": ("CANN", "CANN"),
    "driver": ("Driver", "驱动"),
    "firmware": ("Firmware", "固件"),
    "planted_fault": ("Planted fault", "注入的故障"),
    "custom": ("Custom operator packages", "自定义算子包"),
    "list": ("Required list", "必测清单"),
    "list-is": (
        "{cases:,} cases of {operators:,} operators: the standard level of ascend-conformance {version}",
        "{operators:,} 个算子，共 {cases:,} 个用例（ascend-conformance {version}，standard 级）",
    ),
    "period": ("Tested", "测试时间"),
    "none": ("None", "无"),
    "unknown": ("not recorded", "未记录"),
    "not-stated": ("Not stated", "未填写"),
    "declaration": ("Declaration", "声明"),
    "declares": (
        "The submitter declares that the records in this package come from unaltered runs of the required "
        "list on what is described above. This is the submitter's own declaration. Neither the authors of "
        "ascend-conformance nor Huawei have witnessed, reviewed or endorsed it.",
        "提交方声明：本包中的记录，来自在上述对象上完整且未经改动地运行必测清单。本文件是提交方的自我声明，"
        "ascend-conformance 的作者和华为均未见证、审核或认可。",
    ),
    "issued": ("Date", "日期"),
    "key": ("Ed25519 key", "Ed25519 密钥"),
    "unsigned": ("None: the package is unsigned", "无，本包未签名"),
    "signature": ("Name and signature", "签字（盖章）"),
    "check": ("Check it yourself", "自行核验"),
    "verify": (
        "This checks the package offline: its hashes, its required list and its verdict. Without a key that "
        "you have from the submitter, it does not prove who made the package.",
        "以下命令离线核验本包的哈希值、必测清单和结论。若没有从提交方取得的公钥，则不能证明本包出自何人。",
    ),
    "repeat": (
        "No package proves that a run took place. With ascend-conformance {version} and the same CANN "
        "release, this repeats the run on your own machine. It applies no waivers, so waived cases fail.",
        "任何文件包都不能证明测试确实发生过。安装 ascend-conformance {version} 和相同版本的 CANN 后，"
        "可用以下命令在您自己的机器上重新测试。该命令不应用豁免，已豁免的用例将显示为失败。",
    ),
    "statement-digest": ("SHA-256 of certificate.json", "certificate.json 的 SHA-256"),
    "list-digest": ("SHA-256 of the required list", "必测清单的 SHA-256"),
    # Results
    "passed": ("Passed", "通过"),
    "failed": ("Failed", "失败"),
    "deviation": ("Deviation", "已知偏差"),
    "waived": ("Waived", "已豁免"),
    "ungraded": ("Not graded", "未判定"),
    "operator": ("Operator", "算子"),
    "cases": ("Cases", "用例数"),
    "failures": ("Failures", "失败项"),
    "symptom": ("Way of failing", "失败类型"),
    "example": ("First case", "首个用例"),
    "deviations": ("Known deviations", "已知偏差"),
    "deviations-are": (
        "Places where the vendor's code is known to depart from its documents, and where this run met "
        "exactly the status that was predicted.",
        "已知厂商代码与其文档不一致，且本次测试返回的状态码与预计完全相同之处。",
    ),
    "status": ("Status", "状态码"),
    "description": ("Description", "说明"),
    "waivers": ("Waivers", "豁免"),
    "waivers-are": (
        "Failures that the submitter accepts. A waiver can excuse only a wrong status: never wrong numbers, "
        "damaged memory, a crash, a flake or a missing operator.",
        "提交方接受的失败。豁免仅适用于状态码不符，不适用于数值错误、内存破坏、崩溃、结果不稳定或算子缺失。",
    ),
    "waiver": ("Waiver", "豁免项"),
    "reason": ("Reason and scope", "理由与范围"),
    "scope": ("Scope: {scope}", "范围：{scope}"),
    "expires": ("Expires", "有效期至"),
    "excused": ("Excused", "已豁免"),
    "not-excused": ("Not excused", "不可豁免"),
    "untested": ("What was not tested", "未测试的内容"),
    "untested-general": (
        "Speed, power, long-term stability, communication between cards, graph mode, whole models, and the "
        "larger sizes and combinations of the full level. Cases sample the calls that a clause allows; "
        "they cannot prove it for every input.",
        "性能、功耗、长期稳定性、卡间通信、图模式、整网模型，以及 full 级的更大规模和更多组合。"
        "用例只是对条款所允许调用的抽样，不能证明条款对所有输入都成立。",
    ),
    "untested-unpromised": (
        "{count:,} required cases for which the documents promise nothing on this SoC. They were not run, "
        "and do not count as passed.",
        "文档对本 SoC 未作承诺的 {count:,} 个必测用例：未运行，也不计为通过。",
    ),
    "untested-model-only": (
        "{count:,} cases whose behaviour on a chip is undefined. They were checked against a model only.",
        "在芯片上行为未定义的 {count:,} 个用例：仅对照模型检查。",
    ),
    "untested-clauses": (
        "{count:,} clauses with no graded case, which the table of clauses marks.",
        "没有用例参与判定的 {count:,} 个条款，已在条款表中标出。",
    ),
    "untested-unsupported": (
        "{count:,} operators of the suite that the documents do not promise on this SoC: {names}.",
        "套件已包含、但文档未承诺支持本 SoC 的 {count:,} 个算子：{names}。",
    ),
    "untested-operators": (
        "Every operator that the table of clauses does not name.",
        "条款表中未列出的所有算子。",
    ),
    "untested-documented": (
        "Among them are {count:,} that the vendor documents for this SoC, listed at the end.",
        "其中有 {count:,} 个是厂商文档声明支持本 SoC 的算子，见文末清单。",
    ),
    "other-operators": ("Documented operators that were not tested", "文档已列出但未测试的算子"),
    "clauses": ("Result per clause", "各条款结果"),
    "clauses-are": (
        "A clause is one documented constraint, in the suite's own words. A case may count under several.",
        "条款是文档中的一项约束，由本套件转述，此处保留英文原文。一个用例可能计入多个条款。",
    ),
    "clause": ("Clause", "条款"),
    "result": ("Result", "结果"),
    "held": ("Held", "符合"),
    "exception": ("Exception", "有例外"),
}


class Wording:
    def __init__(self, language: str) -> None:
        self._index = LANGUAGES.index(language)

    def __call__(self, key: str, **values: object) -> str:
        return _SENTENCES[key][self._index].format(**values)
