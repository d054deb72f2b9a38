# aliases       other names that --soc takes, without "Ascend"
# chips         patterns of the name that the runtime gives, each with the cores that share a vector
#               operator's work; the first that matches applies
# typical_chip  the chip that the simulator stands for
# overflow      the floating-point overflow modes, the default first
# padding       bytes that the allocator adds after rounding a buffer up to 32; a kernel may touch them
atlas-train:
  product: Atlas training series
  aliases: ["910"]
  chips: {"Ascend910(Pro|Premium)?A": 32, "Ascend910(Pro)?B": 30}
  typical_chip: Ascend910A
  overflow: [saturate]
  padding: 32
atlas-infer:
  product: Atlas inference series
  aliases: [310p]
  chips: {Ascend310P1: 10, 'Ascend310P\d(vir\d+)?': 8}
  typical_chip: Ascend310P3
  overflow: [saturate]
  padding: 32
atlas-200i-a2:
  product: Atlas 200I/500 A2
  aliases: [310b]
  chips: {'Ascend310B\d': 1}
  typical_chip: Ascend310B1
  overflow: [saturate]
  padding: 32
atlas-a2:
  product: Atlas A2
  aliases: [a2]
  chips: {"Ascend910B[12]C?": 48, 'Ascend910B\dC?(-\d)?': 40}
  typical_chip: Ascend910B3
  overflow: [inf-nan, saturate]
  padding: 32
atlas-a3:
  product: Atlas A3
  aliases: [a3, "910_93"]
  chips: {'Ascend910_93[67]\d': 40, 'Ascend910_93\d\d': 48}
  typical_chip: Ascend910_9391
  overflow: [inf-nan, saturate]
  padding: 32
ascend-950:
  product: Ascend 950PR/950DT
  aliases: [atlas-350, "950", 950pr, 950dt]
  chips:
    Ascend950PR_950z: 8
    Ascend950DT_950[xy]: 16
    'Ascend950(PR|DT)_957\w+': 56
    'Ascend950(PR|DT)_958\w+': 64
    'Ascend950(PR|DT)_95\w+': 72
  typical_chip: Ascend950PR_9599
  overflow: [inf-nan]
  padding: 0
kirin-x90:
  product: Kirin X90
  aliases: [x90]
  chips: {KirinX90: 1}
  typical_chip: KirinX90
  overflow: [inf-nan]  # an assumption: no page that we have read states it
  padding: 32
