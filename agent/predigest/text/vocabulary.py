"""Words that any field uses, in English and Chinese, for `glossary` to match across the two."""

# Each line is one notion, and its first word stands for the others.
MORE_IS_BETTER = """
    speed speedup faster slower quicker accelerate 速度 加速 提速 快 慢
    throughput qps 吞吐量 吞吐率 吞吐
    accuracy accurate 准确率 准确度 正确率 精度 准确
    precision 精确率 精准率 查准率
    recall 召回率 召回 查全率
    score 得分 分数 评分 成绩 平均分 均分
    success succeed 成功率 成功
    quality 质量
    efficiency 效率 能效
    bandwidth 带宽
    capacity 容量
    utilisation utilization 利用率
    coverage 覆盖率
    revenue 营收 收入
    sensitivity 灵敏度 敏感度 敏感性
    specificity 特异度 特异性
    strength 强度
    satisfaction 满意度
    lifetime lifespan 寿命
"""
LESS_IS_BETTER = """
    time runtime latency delay duration 延迟 时延 延时 耗时 用时 时间 时长
    memory 内存 显存
    cost price spend cheaper expensive 成本 费用 价格 售价 花费 定价 便宜 贵
    energy power electricity 能耗 功耗 功率 耗电 电耗 用电
    error failure fail false defect 错误率 误差 错误 失败率 失败 故障 误报 缺陷
    risk 风险
    overhead 开销
    loss perplexity ppl 困惑度 损失
"""
STATUSES = """
    support handle compatible 支持 兼容
    enable 启用 开启 打开
    release public publish available ship 开源 公开 发布 放出 开放 上线 推出
    require needed necessary rely depend 需要 必须 依赖 要求 需 须
    harm hurt damage degrade affect 损害 伤害 影响 有损
"""
DOMAINS = """
    code 代码 源码
    text 文本
    image 图像 图片
    video 视频
    audio speech 音频 语音
    math mathematics 数学
    chat dialogue conversation 对话 聊天
    english 英文 英语
    chinese 中文 汉语
    summarisation summarization 摘要
    translation 翻译
    japanese 日语 日文
    german 德语 德文
    french 法语 法文
    spanish 西班牙语
    medical clinical 医疗 医学 临床
    finance financial 金融 财务
    legal law 法律
    news 新闻
"""
THINGS = """
    data dataset corpus 数据集 数据 语料
    weight 权重
    default 默认
    train retrain 训练
    tune finetune 微调 调优
    test evaluate 测试 评测 评估
    label annotate 标注 标签
    input 输入
    output 输出
    read 读取
    write 写入
    build construct 构建
    search retrieve 搜索 检索
    query 查询
    request 请求
    index 索引
    cache 缓存
    network 网络
    storage 存储
    hardware 硬件
    node 节点
    temperature 温度
    pressure 压力
    dynamic 动态
    static 静态
    automatic 自动
    final 最终
    parameter 参数
    architecture 架构
    deploy 部署
    document 文档
    file 文件
    user 用户
    device 设备
    server 服务器
    cloud 云端
    local 本地
    database 数据库
    stream 流式
    parallel 并行
    distributed 分布式
    multilingual 多语言 多语种
    encrypt 加密
    privacy 隐私
    noise noisy 噪声 噪音 嘈杂
    sample 采样 样本
    reward 奖励
    median 中位数 中位
    random 随机
    manual human 人工 手工 手动 人类
    commercial 商用 商业
    offline 离线
    online 在线
    cold 冷
    warm hot 热
    indoor 室内
    outdoor 户外 室外
    daytime 白天 日间
    night nighttime 夜间 夜晚 晚上
    summer 夏季 夏天
    winter 冬季 冬天
    rain rainy rainfall 雨天 降雨
    urban city 城市 城区
    rural 农村 乡村
    adult 成人 成年人
    child children 儿童
    male men 男性
    female women 女性
    patient 患者 病人
    doctor physician 医生
    student pupil 学生
    teacher 教师 老师
    expert 专家
    placebo 安慰剂
    control 对照
    easy simple 简单
    hard difficult 困难
    dense 稠密
    sparse 稀疏
    internal 内部
    external 外部
    synthetic synthesis 合成
    phone mobile smartphone 手机 移动端
    desktop 桌面
    disk 磁盘 硬盘
    load 加载
    switch 切换
    restore recover recovery 恢复
    delete deletion 删除
    insert 插入
    update 更新
    upload 上传
    download 下载
    compile 编译
    install 安装
    startup boot 启动
    compress 压缩比 压缩率 压缩
    decompress 解压缩 解压
    previous predecessor old 上一代 上一版 上一 上代 前代 旧
    conventional traditional 传统 常规
    baseline 基线
    free 免费
    quiet 安静
    maintenance 维护
    weather 天气
    robot robotic 机器人
    encode 编码
    decode 解码
    inference reasoning 推理
    generate generation 生成
    classify classification 分类
    detect detection 检测 检出
    recognition recognise recognize 识别
    predict forecast 预测 预报
    hit 命中
    queue 排队 队列
    wait 等待
    length 长度
    size 大小 体积
    area 面积
    density 密度
    standard 标准
    centralized centralised 集中式
    supervised 有监督 监督
    prompt 提示词
    answer 回答 答案
    significant 显著
"""
IDLE = """
    achieve reach attain deliver give gave get gets yield offer provide bring obtain take make run serve hold keep stay
    remain
    report claim say measure see find come go work perform now currently today still already respectively approach
    method system model result performance average overall author team taking those ones people
    达到 带来 获得 取得 报告 声称 作者 团队 实测 平均 目前 当前 现在 已经 现已 可以 能够 进行 实现 使用 采用 方法 系统
    模型 表现 性能 两者 二者 需求
"""
