# The clauses in Chinese, by their English sentence, for `certify --language zh`. A language model translated
# them from our own sentences. A sentence that is not here is printed in English.
A 4-bit yOut takes any of five round modes, HIFLOAT8 takes round, and the others rint, which is the default.: 4 位的 yOut 可用五种舍入模式中的任一种，HIFLOAT8 用 round，其余用默认的 rint。
A BOOL index has the shape of the axes that it indexes.: BOOL 索引的形状与它所索引的各轴相同。
A BOOL, complex or 4-bit input is contiguous.: BOOL、复数或 4 位的输入是连续的。
A FLOAT x has blocks of 32, and at least one whole block.: FLOAT 的 x 块大小为 32，且至少有一个完整的块。
A FLOAT8_E5M2 or FLOAT8_E4M3FN output is rounded by round.: FLOAT8_E5M2 或 FLOAT8_E4M3FN 输出按 round 舍入。
A GlobalTensor is in GM, and a LocalTensor is not.: GlobalTensor 位于 GM，LocalTensor 则不在 GM。
A HIFLOAT8 output is rounded by round or hybrid.: HIFLOAT8 输出按 round 或 hybrid 舍入。
A LocalTensor starts on a 32-byte block, and a GlobalTensor on an element.: LocalTensor 的起点按 32 字节块对齐，GlobalTensor 的起点按元素对齐。
A and B have dtypes that both pages allow on this SoC.: A 和 B 的数据类型是两份文档页在本 SoC 上都允许的类型。
A and B have one dtype, or are both FP8. FLOAT16 by INT8, on the 310P, needs a scale.: A 和 B 的数据类型相同，或同为 FP8。在 310P 上，FLOAT16 乘 INT8 需要缩放系数。
A bias has an element for each column of each group. INT8 times INT4 needs one.: 每个分组的每一列对应偏置的一个元素。INT8 乘 INT4 时必须有偏置。
A bias has as many tensors as the weight.: 偏置与权重的张量个数相同。
A block has 16 or 128 tokens.: 每块含 16 或 128 个 token。
A block has a multiple of 16 tokens, up to 1024.: 每块的 token 数是 16 的倍数，至多 1024。
A block of PA_NZ has under 65,535 slots. With NHSD there are under 4,095 heads, and a token is under 192 KiB.: PA_NZ 的每块少于 65,535 个槽位。使用 NHSD 时头数少于 4,095，且每个 token 小于 192 KiB。
A block of the cache has a multiple of 16 tokens, up to 1024, and holds whole listed blocks.: 缓存每块的 token 数是 16 的倍数，至多 1024，且容纳整数个所列的块。
A block of the weight has 16 rows, and 16 columns of four bits or 32 of INT8.: 权重的每块有 16 行；4 位时有 16 列，INT8 时有 32 列。
A block of x2 has 16 rows of 32 bytes, or of 32 elements with FLOAT8 times FLOAT4.: x2 的每块有 16 行，每行 32 字节；FLOAT8 乘 FLOAT4 时每行 32 个元素。
A cache may have gaps inside a block. The kernels before the 950 heed only the stride between blocks, and where they then write is not modelled.: 缓存的块内可以有间隙。950 之前的内核只考虑块间的步长，此时它们写到何处未作建模。
A call that asks for the softmax has a tensor for it.: 要求输出 softmax 的调用为其提供了张量。
A call with no queries succeeds and computes nothing.: 没有查询的调用会成功，且不做任何计算。
A finite exponent is within the range of the promoted dtype.: 有限的指数在提升后的数据类型的范围内。
A floating C is FLOAT, or has the dtype of the inputs, but not BF16 with a FLOAT16 bias.: 浮点的 C 为 FLOAT 或与输入的数据类型相同，但偏置为 FLOAT16 时不是 BF16。
A gradient has an element for each row, or rank 0 after a reduction. The z-loss has a logarithm for each row.: 梯度每行对应一个元素，归约后则为 0 维。z-loss 每行对应一个对数。
A group has more experts than groupSelectMode.: 每个分组的专家数大于 groupSelectMode。
A group list has an entry for each group, and 2 to 1024 of them. It is required for one x, may be given for many x and one out, and is null otherwise.: 分组列表中每个分组对应一项，共 2 至 1024 项。x 只有一个时必须给出，多个 x 对一个 out 时可以给出，其余情况为空指针。
A group list has an entry for each group, and at most 1024. It is required for one x and one out, may be given for many x and one out, and is null otherwise.: 分组列表中每个分组对应一项，至多 1024 项。一个 x 对一个 out 时必须给出，多个 x 对一个 out 时可以给出，其余情况为空指针。
A group list has an entry for each group, at most 1024, and before the 950 at least 2 unless it holds ends. It is required for one x, may be given for many x and one out, and is null otherwise.: 分组列表中每个分组对应一项，至多 1024 项；在 950 之前，除非存放的是终点，否则至少 2 项。x 只有一个时必须给出，多个 x 对一个 out 时可以给出，其余情况为空指针。
A group list has an entry for each of 2 or more weights, and goes with an x of 2 axes. One x for many needs it.: 分组列表为 2 个或更多权重各设一项，并与有 2 个轴的 x 搭配。一个 x 对多个权重时必须给出。
A head is a multiple of 64 bytes.: 每个头是 64 字节的整数倍。
A is M by K, B is K by singleN, and C is M by singleN.: A 为 M×K，B 为 K×singleN，C 为 M×singleN。
A is square, with as many rows as self.: A 是方阵，行数与 self 相同。
A last axis is 64 or 128 long.: 最后一轴的长度为 64 或 128。
A last axis is 64 or 128 long. On the 950 it is at most 1,024, and even, or for quarter a multiple of 4.: 最后一轴的长度为 64 或 128。在 950 上，它至多为 1,024 且为偶数，quarter 模式下为 4 的倍数。
A limit can be cast to the dtype of the input.: 界限可以转换为输入的数据类型。
A limit has a dtype that the page lists for this SoC.: 界限的数据类型属于文档页为本 SoC 列出的类型。
A list has at most 256 tensors.: 每个列表至多含 256 个张量。
A list has at most 50 tensors.: 每个列表至多含 50 个张量。
A list of several has a tensor for each batch, up to 256, and they differ only in their tokens. It is not paged, in TND or NTD, or beside a rope.: 含多个张量的列表中每个批次对应一个张量，至多 256 个，且它们只在 token 数上不同。这种列表不分页，不用 TND 或 NTD，也不与 rope 同用。
A list of several may have a rope.: 含多个张量的列表可以带 rope。
A listed block has one key on the 950, and elsewhere a power of two up to 128.: 所列的每个块在 950 上含一个键，在其他 SoC 上键数为不超过 128 的 2 的幂。
A note says that A2 and A3 take no BF16 bias, even where a row of the table has one.: 有一条注释说，即使表中某行列有 BF16 偏置，A2 和 A3 也不接受。
A null roundMode is not a valid one.: roundMode 为空指针时不是合法取值。
A paged cache, and no other, has an index for each token or each block. Packed blocks need the lengths too.: 分页缓存的每个 token 或每个块对应一个索引，其他缓存则没有索引。紧凑排列的块还需要给出长度。
A quantised cache has its FLOAT scales, unless it is in tiles. Tiles of INT8 have a clipping factor instead.: 量化的缓存带有 FLOAT 缩放系数，按 tile 量化时除外。INT8 的 tile 改用截断因子。
A quantised cache may have an offset.: 量化的缓存可以带偏移。
A quantised query has its scales, and so has a quantised norm that is asked for. Nothing else has any.: 量化的查询带有缩放系数，要求输出的量化归一化结果也带有。其余都不带。
A quantised query has its scales.: 量化的查询带有缩放系数。
A query and a cache of one 8-bit dtype are for Decode MLA with up to 16 tokens, no mask or sparseMode 3, and blocks of 128, which have four axes only in BNSD and TND. Only TND takes actualSeqLengths. dequantScaleQuery is FLOAT, as query without D, and key and value have one FLOAT scale each and no offset. INT8 needs NZ, is not for BNSD, and outside TND has a mask just when it has several tokens.: 查询与缓存为同一种 8 位数据类型时，用于 Decode MLA：至多 16 个 token，无掩码或 sparseMode 为 3，块大小为 128，且仅在 BNSD 和 TND 下块才有四个轴。只有 TND 接受 actualSeqLengths。dequantScaleQuery 为 FLOAT，形状为 query 去掉 D；key 和 value 各有一个 FLOAT 缩放系数，没有偏移。INT8 需要 NZ，不用于 BNSD，且在 TND 以外当且仅当有多个 token 时带掩码。
A row has a multiple of 8 elements and at most 512.: 每行的元素数是 8 的倍数，至多 512。
A row of no elements has no root mean square.: 没有元素的行没有均方根。
A row of the query or of the key is a whole number of heads.: 查询或键的每一行含整数个头。
A row of the table is a multiple of 64 bytes.: 表的每一行是 64 字节的整数倍。
A row of the table is no longer than a head.: 表的一行不长于一个头。
A row of yOut has at most 5120 elements.: yOut 的每行至多有 5120 个元素。
A scale above 0 times the length of its axis in inputSize, rounded down, is that number of outputSize.: 大于 0 的缩放系数乘以 inputSize 中对应轴的长度，向下取整后等于 outputSize 中对应的数。
A scale above 0 times the length of its axis, rounded down, is that number of outputSize.: 大于 0 的缩放系数乘以对应轴的长度，向下取整后等于 outputSize 中对应的数。
A scale has b * n elements along one axis, and is for factors of FLOAT16.: 缩放系数只有一个轴，含 b * n 个元素，且用于 FLOAT16 的因子。
A scale is (groups, n), or on the 950 (groups, 1) or (groups) unless out is INT8. With INT4 weights it may be (groups, blocks, n), and must be beside INT8. In mx it is (groups, ceil(k / 64), n, 2), and in G-B (groups, ceil(k / 128), ceil(n / 128)). Only an INT32 product needs none.: 缩放系数为 (groups, n)；在 950 上，out 不是 INT8 时也可为 (groups, 1) 或 (groups)。权重为 INT4 时可为 (groups, blocks, n)，与 INT8 搭配时必须如此。在 mx 下为 (groups, ceil(k / 64), n, 2)，在 G-B 下为 (groups, ceil(k / 128), ceil(n / 128))。只有 INT32 的乘积不需要缩放系数。
A scale of UINT64 or INT64 is one for each column of a transposed ND weight. Then x is not transposed, m is at most 96, and k and n are multiples of 64.: UINT64 或 INT64 的缩放系数对转置的 ND 权重每列各有一个。此时 x 不转置，m 至多为 96，k 和 n 是 64 的倍数。
A scale of one axis for x1 has m elements, or 1 for a floating x1.: x1 的单轴缩放系数有 m 个元素；x1 为浮点数时也可为 1 个。
A scale of one axis for x1 has m elements.: x1 的单轴缩放系数有 m 个元素。
A scale of one axis for x2 has 1 element, or n unless several rows of x1 share a scale.: x2 的单轴缩放系数有 1 个元素；除非 x1 的多行共用一个缩放系数，否则也可为 n 个。
A scale of one axis for x2 has 1 or n elements.: x2 的单轴缩放系数有 1 个或 n 个元素。
A scale of one axis for x2 has n elements, or 1 except on the 310P and for INT8 times INT32.: x2 的单轴缩放系数有 n 个元素；除 310P 上以及 INT8 乘 INT32 外，也可为 1 个。
A scale of one axis for x2 has n elements, or 1 except on the 310P beside an x1Scale.: x2 的单轴缩放系数有 n 个元素；除在 310P 上与 x1Scale 同用外，也可为 1 个。
A sequence has at most 16 tokens.: 每个序列至多有 16 个 token。
A static quantScale is one number. A dynamic one has a row like one of yOut, and on the 950 one for each group if there are groups.: 静态的 quantScale 是一个数。动态的有一行，与 yOut 的一行形状相同；在 950 上若有分组，则每个分组一行。
A swapped view is a transposition, so where the page fixes those, x1 and x2 are contiguous.: 换轴视图即是转置，因此在文档页固定了转置方式之处，x1 和 x2 是连续的。
A swapped view is a transposition, so with INT4, x1 and x2 are contiguous.: 换轴视图即是转置，因此类型为 INT4 时，x1 和 x2 是连续的。
A tensor may be empty.: 张量可以为空。
A tensor may be non-contiguous.: 张量可以是非连续的。
A tensor of UINT16, UINT32 or UINT64 is contiguous.: UINT16、UINT32 或 UINT64 的张量是连续的。
A token has 512 elements in one cache and 64 in the other, or with tiles 656 and none. BSND and TND are laid out as the tokens are.: 每个 token 在一个缓存中有 512 个元素，在另一个中有 64 个；按 tile 量化时分别为 656 个和没有。BSND 和 TND 的排布与 token 相同。
A token has 512 elements in one cache and 64 in the other.: 每个 token 在一个缓存中有 512 个元素，在另一个中有 64 个。
A token has at most 512 experts.: 每个 token 至多有 512 个专家。
A token takes at most 148 KiB.: 每个 token 至多占 148 KiB。
A token's length is a multiple of 32.: token 的长度是 32 的倍数。
A transposed convolution has an outputPadding.: 转置卷积带有 outputPadding。
A transposed convolution in HIFLOAT8 or FLOAT8_E4M3FN has no bias.: HIFLOAT8 或 FLOAT8_E4M3FN 的转置卷积没有偏置。
A transposed convolution's bias has one axis.: 转置卷积的偏置只有一个轴。
A transposed convolution's bias has the ND format.: 转置卷积的偏置的格式是 ND。
A transposed convolution's output has the dtype of its input.: 转置卷积的输出的数据类型与其输入相同。
A transposed kernel's L, H and W are at most 255.: 转置卷积核的 L、H 和 W 至多为 255。
A transposed weight is not empty, nor are H and W of the weight in 3-D.: 转置卷积的权重不为空，三维时权重的 H 和 W 也不为空。
A transposed weight that is passed in the shape of its blocks.: 以分块形状传入的转置权重。
A valid call succeeds and gives the result that the page defines.: 合法调用应成功，并给出文档页定义的结果。
A value and a cache of rank 0 are for the plain layout, and not for the 950.: 0 维的值和缓存用于普通排布，且不用于 950。
A weight in NZ is made of whole blocks, of 16 rows and 32 bytes.: NZ 格式的权重由完整的块组成，每块 16 行、每行 32 字节。
A weight is made of whole blocks, of 16 rows and 32 bytes. A fully quantised one on the 950 need not be, but has no side of 1. FLOAT4 beside a wider x has sides that are multiples of 64, in blocks as wide as 32 bytes of x.: 权重由完整的块组成，每块 16 行、每行 32 字节。950 上全量化的权重不必如此，但没有长度为 1 的边。FLOAT4 与更宽的 x 搭配时，各边是 64 的倍数，块宽等于 32 字节的 x 所含的元素数。
A weight of 4-bit floats has groups, which are of 32 with FLOAT8_E8M0 scales.: 4 位浮点数的权重带有分组；缩放系数为 FLOAT8_E8M0 时，分组大小为 32。
A weight of 4-bit floats is transposed only with FLOAT8_E8M0 scales.: 4 位浮点数的权重仅在缩放系数为 FLOAT8_E8M0 时才转置。
A weight of 4-bit floats with scales of 16 bits is listed in NZ alone.: 带 16 位缩放系数的 4 位浮点数权重只列出了 NZ 格式。
A weight of 8-bit floats has a scale for each column. One of 4-bit floats has groups of 32.: 8 位浮点数的权重每列对应一个缩放系数。4 位浮点数的权重分组大小为 32。
'A weight of 8-bit floats has a scale for each column. One of 4-bit floats has groups: of 32 with FLOAT8_E8M0 scales, and otherwise of 32, 64, 128 or 256.': 8 位浮点数的权重每列对应一个缩放系数。4 位浮点数的权重带有分组：缩放系数为 FLOAT8_E8M0 时大小为 32，否则为 32、64、128 或 256。
A weight that has the shape of its matrices is NZ, in whole blocks of 16 rows and 32 bytes.: 形状与其各矩阵相同的权重为 NZ，由 16 行、每行 32 字节的完整块组成。
A weight that has the shape of its matrix is NZ in blocks of 16 rows and 32 bytes, which are whole before the 950. FLOAT4 beside FLOAT8 is transposed, in blocks of 32 columns that k fills.: 形状与其矩阵相同的权重为 NZ，每块 16 行、每行 32 字节，在 950 之前各块须完整。与 FLOAT8 搭配的 FLOAT4 是转置的，每块 32 列，且 k 填满各块。
A weight that is passed to the 950 in the shape of its blocks.: 以分块形状传给 950 的权重。
A2 and A3 do not support quantMode and dequantDtype, which are left at 0 and at FLOAT or UNDEFINED.: A2 和 A3 不支持 quantMode 和 dequantDtype，前者保持为 0，后者保持为 FLOAT 或 UNDEFINED。
A2 and A3 have modes 0 and 1, and the 310P has mode 0.: A2 和 A3 有模式 0 和 1，310P 有模式 0。
A2 and A3 have modes 0 and 1.: A2 和 A3 有模式 0 和 1。
All sequences may share a prefix of keys and values.: 所有序列可以共用一段键和值的前缀。
All the heads of one token fit the buffer of a core, by the page's formula.: 按文档页的公式，一个 token 的所有头能放入一个核的缓冲区。
All the tensors have one format.: 所有张量的格式相同。
Alpha can be cast to the promoted dtype.: alpha 可以转换为提升后的数据类型。
Alpha has a dtype that the page lists for this SoC.: alpha 的数据类型属于文档页为本 SoC 列出的类型。
An INT32 bias needs INT8 inputs. On the 310P that is stated only of a GlobalTensor.: INT32 偏置要求输入为 INT8。在 310P 上，这一点只针对 GlobalTensor 作了说明。
An INT32 self is assured only from -2^24 to 2^24.: INT32 的 self 仅在 -2^24 至 2^24 之间有保证。
An INT32 x has a weightScale.: INT32 的 x 带有 weightScale。
An INT32 y packs eight elements into a word, so its last axis is an eighth of that of x. Its others are those of x.: INT32 的 y 每个字打包八个元素，因此其最后一轴是 x 的八分之一，其余各轴与 x 相同。
An INT32 yOut packs eight elements into a word, so its last axis is an eighth of that of x. Its others are those of x.: INT32 的 yOut 每个字打包八个元素，因此其最后一轴是 x 的八分之一，其余各轴与 x 相同。
An INT4 out has the shape of x, whose last axis is even. An INT32 one has an eighth of that axis. quantScale has an element for each matrix.: INT4 的 out 形状与 x 相同，且 x 的最后一轴长度为偶数。INT32 的 out 该轴长度为其八分之一。每个矩阵对应 quantScale 的一个元素。
An INT4 output is contiguous and has a last axis.: INT4 输出是连续的，且至少有一个轴。
An INT8 cache in NZ has heads of 128, blocks of 128 or 512, a BF16 query of up to 16 tokens in BSH, BSND, BNSD or TND, innerPrecise 1, and no offsets or pseShift. One token has no mask, and several have sparseMode 3. A scale by channel is BF16, and (H), (N, 1, D) in BNSD or (N, D) in BSND and TND. One by token is (B, KV_S) in FLOAT, outside TND.: NZ 格式的 INT8 缓存要求头大小为 128，块大小为 128 或 512，查询为 BF16、至多 16 个 token、排布为 BSH、BSND、BNSD 或 TND，innerPrecise 为 1，且没有偏移和 pseShift。单个 token 时没有掩码，多个时 sparseMode 为 3。按通道的缩放系数为 BF16，形状为 (H)，BNSD 下为 (N, 1, D)，BSND 和 TND 下为 (N, D)。按 token 的为 FLOAT 的 (B, KV_S)，不用于 TND。
An INT8 cache is in BSH, BSND or BNSD, or with several tokens BNSD_BSND. Those are up to 16, with a BF16 query and a cache that is one tensor and not paged. A scale by channel has the dtype of query, and is (1), or (H), (N, D) or (N, 1, D), perhaps after an axis of 1. One by token is FLOAT, and (B, KV_S) or (1, B, KV_S).: INT8 缓存的排布为 BSH、BSND 或 BNSD，多个 token 时也可为 BNSD_BSND。多个 token 时至多 16 个，查询为 BF16，缓存是单个张量且不分页。按通道的缩放系数的数据类型与 query 相同，形状为 (1)，或为 (H)、(N, D) 或 (N, 1, D)，前面可再加一个长度为 1 的轴。按 token 的为 FLOAT，形状为 (B, KV_S) 或 (1, B, KV_S)。
An INT8 cache may have scales for each head or in pages, or by channel for keys beside ones by token for values.: INT8 缓存的缩放系数可以按头给出或分页存放，也可以键按通道而值按 token。
An INT8 cache, and no other, has antiquantScale. antiquantOffset, if given, is like it.: INT8 缓存带有 antiquantScale，其他缓存则不带。antiquantOffset 若给出，则与之一致。
'An INT8 cache, and no other, has scales: one for key and a like one for value, or else antiquantScale. An offset is like its scale, and key and value have one each or none.': INT8 缓存带有缩放系数，其他缓存则不带：key 一个、value 一个且两者一致，或者使用 antiquantScale。偏移与其缩放系数一致，key 和 value 或各有一个，或都没有。
An INT8 query is for Decode MLA, outside BNSD, with up to 16 tokens and a cache in NZ with blocks of 128. It has sparseMode 0 and no mask for one token, and 3 for several. dequantScaleQuery is FLOAT, as query without D, and key and value have one FLOAT scale each and no offset.: INT8 的查询用于 BNSD 以外的 Decode MLA，至多 16 个 token，缓存为 NZ 且块大小为 128。单个 token 时 sparseMode 为 0 且没有掩码，多个时为 3。dequantScaleQuery 为 FLOAT，形状为 query 去掉 D；key 和 value 各有一个 FLOAT 缩放系数，没有偏移。
An NZ input is FLOAT.: NZ 输入为 FLOAT。
An NZ tensor may be a view with its last two axes swapped.: NZ 张量可以是最后两轴互换的视图。
An NZ x has 3 axes.: NZ 格式的 x 有 3 个轴。
An attenMask of INT8 or UINT8 holds only 0 and 1.: INT8 或 UINT8 的 attenMask 只含 0 和 1。
An axis after N and C is empty in the input only if it is in the output, and C only if the output is empty. The weight's H and W are not empty.: N 和 C 之后的轴仅当在输出中为空时才可在输入中为空，C 仅当输出为空时才可为空。权重的 H 和 W 不为空。
An axis with no elements has no greatest one.: 没有元素的轴没有最大元素。
An empty index may have any dtype, but the others are INT32, INT64 or BOOL.: 空的索引可以是任何数据类型，其余的为 INT32、INT64 或 BOOL。
An empty tensor among the indices stands for a whole axis.: 索引中的空张量代表整个轴。
An index has 1 to 7 coordinates.: 每个索引有 1 至 7 个坐标。
An index has at most 60,000,000 elements, and fewer if there are 5 to 8 of them.: 每个索引至多有 60,000,000 个元素；索引有 5 至 8 个时上限更低。
An index has no more coordinates than the target has axes.: 每个索引的坐标数不多于目标张量的轴数。
An index of rank 0 is for one row of updates.: 0 维的索引用于只有一行的更新值。
An input in NCHW has 4 axes.: NCHW 格式的输入有 4 个轴。
An input with no elements has no greatest one.: 没有元素的输入没有最大元素。
An integer divided by 0 gives itself.: 整数除以 0 得到其自身。
An integer is raised to no negative power.: 整数不求负数次幂。
An integer output is rounded by round, ceil, trunc or floor.: 整数输出按 round、ceil、trunc 或 floor 舍入。
An offset of INT32 is from -128 to 127.: INT32 的偏移在 -128 至 127 之间。
An optional tensor may be empty.: 可选张量可以为空。
An x of INT4 is contiguous, and its last axis is even.: INT4 的 x 是连续的，且最后一轴长度为偶数。
An x1 of INT4 is not transposed.: INT4 的 x1 不转置。
An x2 of INT4 is ND.: INT4 的 x2 为 ND。
Asymmetric quantisation has an offsetOut.: 非对称量化带有 offsetOut。
At least one limit is given.: 至少给出一个界限。
At most 4 counts differ from 1, and at most 3 if the first is 1.: 不等于 1 的次数至多 4 个；第一个为 1 时至多 3 个。
At most 64 heads share a key.: 至多 64 个头共用一个键。
At most 64 heads share a quantised key.: 至多 64 个头共用一个量化的键。
B is at most 65536, D from 1 to 512, and S at most 20971520. In BSH and BSND, H is below 65535.: B 至多为 65536，D 为 1 至 512，S 至多为 20971520。在 BSH 和 BSND 下，H 小于 65535。
B is at most 65536, and D from 1 to 512. With several tokens S is at most 20971520, and outside BNSD H below 65535.: B 至多为 65536，D 为 1 至 512。多个 token 时 S 至多为 20971520，且在 BNSD 以外 H 小于 65535。
B is at most 65536, and D from 1 to 512. With several tokens S is at most 20971520.: B 至多为 65536，D 为 1 至 512。多个 token 时 S 至多为 20971520。
BF16 is not multiplied with FLOAT16.: BF16 不与 FLOAT16 相乘。
BF16 is not multiplied with another dtype.: BF16 不与其他数据类型相乘。
BF16 zero points need x and scales to be BF16.: 零点为 BF16 时，x 和 scales 也须为 BF16。
BNSD_BSND and an output in NBSD are for several tokens. NBSD and TND_NTD are for Decode MLA alone, which has neither BNSD_BSND nor NTD_TND. A rope for heads of 128 is for TND and NTD_TND.: BNSD_BSND 和 NBSD 输出用于多个 token。NBSD 和 TND_NTD 只用于 Decode MLA，后者没有 BNSD_BSND 和 NTD_TND。头大小为 128 时的 rope 用于 TND 和 NTD_TND。
BNSD_BSND is for several tokens.: BNSD_BSND 用于多个 token。
Before 9.1, FLOAT8 times FLOAT4 has scales of other shapes.: 在 9.1 之前，FLOAT8 乘 FLOAT4 的缩放系数是另外的形状。
Before the 950, an x2 in NZ has transposeX2.: 在 950 之前，NZ 格式的 x2 须设置 transposeX2。
Beta and the threshold can be cast to the dtype of the input.: beta 和阈值可以转换为输入的数据类型。
Both ends of the range fit the dtype.: 范围的两端都能用该数据类型表示。
Both factors and the output may be NZ together.: 两个因子和输出可以同为 NZ。
Both factors have 2 axes, and mat1 has as many columns as mat2 has rows.: 两个因子都有 2 个轴，且 mat1 的列数等于 mat2 的行数。
Both factors have 3 axes, batch1 has as many columns as batch2 has rows, and their batches can be broadcast.: 两个因子都有 3 个轴，batch1 的列数等于 batch2 的行数，且两者的批次可以广播。
Both factors have 3 axes.: 两个因子都有 3 个轴。
Both factors have a dtype that the page lists for this SoC.: 两个因子的数据类型都属于文档页为本 SoC 列出的类型。
Both factors have a dtype that the page lists.: 两个因子的数据类型都属于文档页列出的类型。
Both factors have the ND format.: 两个因子的格式都是 ND。
Both factors have the dtype of x.: 两个因子的数据类型都与 x 相同。
Both inputs have 3 or 4 axes.: 两个输入都有 3 或 4 个轴。
Both inputs have a dtype that the page lists for this SoC.: 两个输入的数据类型都属于文档页为本 SoC 列出的类型。
Both inputs have an axis.: 两个输入都至少有一个轴。
Both inputs have from 2 to 8 axes.: 两个输入都有 2 至 8 个轴。
Both inputs have one axis.: 两个输入都只有一个轴。
Both inputs have the ND format.: 两个输入的格式都是 ND。
Both inputs have the format ND, NCHW or NCL.: 两个输入的格式都是 ND、NCHW 或 NCL。
Both inputs have the same dtype.: 两个输入的数据类型相同。
Both inputs have the same shape.: 两个输入的形状相同。
Both modes of quantisation are 0.: 两个量化模式都为 0。
Both outputs have the dtype of the input.: 两个输出的数据类型都与输入相同。
Both products may be in INT8.: 两次乘法都可以用 INT8 进行。
Both scalars have a dtype that the page lists for this SoC.: 两个标量的数据类型都属于文档页为本 SoC 列出的类型。
Both tensors and inputSize have the same N and C.: 两个张量与 inputSize 的 N 和 C 相同。
Both tensors have 3 or 4 axes.: 两个张量都有 3 或 4 个轴。
Both tensors have one axis.: 两个张量都只有一个轴。
Both tensors have the format NCHW or NCL.: 两个张量的格式都是 NCHW 或 NCL。
Both tensors have the format NCHW or NHWC.: 两个张量的格式都是 NCHW 或 NHWC。
Both tensors have the same N and C.: 两个张量的 N 和 C 相同。
C has a dtype that the usage page lists for this SoC in both its tables, and that needs no scale.: C 的数据类型在使用说明页的两张表中都为本 SoC 列出，且不需要缩放系数。
Complex numbers are copied only to a contiguous destination.: 复数只能复制到连续的目标张量。
D is a multiple of 8.: D 是 8 的倍数。
D is below 896, or on the 950 at most 1024.: D 小于 896；在 950 上至多为 1024。
D is below 896.: D 小于 896。
D is even, and in mode 2 a multiple of 4.: D 为偶数，在模式 2 下是 4 的倍数。
DOUBLE has the format NHWC.: 类型为 DOUBLE 时，格式是 NHWC。
Decode MLA has BSH, BSND, BNSD, TND, TND_NTD or an output in NBSD, and the last two are for it alone. BSH_BNSD and BSND_BNSD have heads of 64 or 128, or of 192 with values of 128.: Decode MLA 使用 BSH、BSND、BNSD、TND、TND_NTD 或 NBSD 输出，后两者为其专用。BSH_BNSD 和 BSND_BNSD 的头大小为 64 或 128，或为 192 且值的头大小为 128。
Decode MLA has BSH, BSND, BNSD, TND, TND_NTD or an output in NBSD, and the last two are for it alone. BSH_BNSD, BSND_BNSD and NTD have heads of 64 or 128, or of 192 with values of 128.: Decode MLA 使用 BSH、BSND、BNSD、TND、TND_NTD 或 NBSD 输出，后两者为其专用。BSH_BNSD、BSND_BNSD 和 NTD 的头大小为 64 或 128，或为 192 且值的头大小为 128。
Decode MLA has a paged cache of one head, a power of 2 up to 128 as numHeads, and sparseMode 0, 3 or 4. Only in TND does it take actualSeqLengths, and there it gives no softmaxLse.: Decode MLA 使用单头的分页缓存，numHeads 为不超过 128 的 2 的幂，sparseMode 为 0、3 或 4。它只在 TND 下接受 actualSeqLengths，且此时不给出 softmaxLse。
Decode MLA has a paged cache of one head, a power of 2 up to 128 as numHeads, from 32 in TND, and up to 16 tokens. One token has no mask and several have sparseMode 3, but TND has its own modes. Only TND takes actualSeqLengths.: Decode MLA 使用单头的分页缓存，numHeads 为不超过 128 的 2 的幂（TND 下至少为 32），至多 16 个 token。单个 token 时没有掩码，多个时 sparseMode 为 3，但 TND 另有自己的模式。只有 TND 接受 actualSeqLengths。
Decode MLA has one head of keys, a power of 2 up to 128 as numHeads, and sparseMode 0, 3 or 4.: Decode MLA 的键只有一个头，numHeads 为不超过 128 的 2 的幂，sparseMode 为 0、3 或 4。
Decode MLA has one head of keys, a power of 2 up to 128 as numHeads, up to 16 tokens, and sparseMode 0, 3 or 4. Only TND takes actualSeqLengths.: Decode MLA 的键只有一个头，numHeads 为不超过 128 的 2 的幂，至多 16 个 token，sparseMode 为 0、3 或 4。只有 TND 接受 actualSeqLengths。
Decode MLA may be quantised to 8 bits.: Decode MLA 可以量化为 8 位。
Each axis of the output is that of the input plus its two widths.: 输出各轴的长度等于输入的长度加上该轴的两个宽度。
Each axis of the output is that of the input, padded on the left with 1s, times its count.: 输出各轴的长度等于输入（左侧用 1 补齐）的长度乘以对应的次数。
Each cache has the dtype of its tokens. So have the key and the value, but for PA_NZ.: 每个缓存的数据类型与其 token 相同。除 PA_NZ 外，键与值的数据类型也相同。
Each cache has the same blocks, in the layout of the mode.: 各缓存的块相同，并采用该模式的排布。
Each coordinate is at least 0, and less than the length of its axis.: 每个坐标不小于 0，且小于所在轴的长度。
Each element is from 0 to numExperts - 1.: 每个元素在 0 至 numExperts - 1 之间。
Each end has a dtype that the page lists for this SoC.: 每个端点的数据类型都属于文档页为本 SoC 列出的类型。
Each entry of the index is -1 or a place in the cache, and no place is written twice.: 索引的每一项为 -1 或缓存中的一个位置，且任何位置都不被写入两次。
Each entry of the table names a block.: 表的每一项指向一个块。
Each expert index names a row of the bias.: 每个专家索引指向偏置的一行。
Each expert's number is above -2^24, and at most 2^24.: 每个专家编号大于 -2^24，且不超过 2^24。
Each expert's number is from 0 to expertNum - 1.: 每个专家编号在 0 至 expertNum - 1 之间。
Each exponent is less than 2^31 from 0.: 每个指数的绝对值小于 2^31。
Each index has from 1 to 8 axes.: 每个索引有 1 至 8 个轴。
Each index is INT32, INT64 or BOOL.: 每个索引为 INT32、INT64 或 BOOL。
Each index is a whole number from 0 to numWeights - 1.: 每个索引是 0 至 numWeights - 1 之间的整数。
Each index is at least 0, and less than the length of the input along dim.: 每个索引不小于 0，且小于输入在 dim 轴上的长度。
Each index is less than the length of the input along dim.: 每个索引都小于输入在 dim 轴上的长度。
Each index is one of the forward operator's, and so at least 0 and below H times W.: 每个索引都是正向算子给出的索引，因此不小于 0，且小于 H 乘 W。
Each index names a position of its axis. A negative one counts from the end.: 每个索引指向所在轴的一个位置；为负时从末尾数起。
Each index names a row of the table.: 每个索引指向表的一行。
Each index names an element along dim, counting from the end if it is negative.: 每个索引指向 dim 轴上的一个元素；为负时从末尾数起。
Each input has a dtype that the page lists for this SoC.: 每个输入的数据类型都属于文档页为本 SoC 列出的类型。
Each k is from 1 to the length of a row, and at most 1,024.: 每个 k 在 1 至一行的长度之间，且至多为 1,024。
Each k is from 1 to the length of a row.: 每个 k 在 1 至一行的长度之间。
Each listed axis is an axis of the input.: 列出的每个轴都是输入的轴。
Each of kernelSize, dilation, padding and stride has two numbers.: kernelSize、dilation、padding 和 stride 各含两个数。
Each of kernelSize, stride, padding and dilation has one or two numbers, but stride may have none.: kernelSize、stride、padding 和 dilation 各含一个或两个数，但 stride 可以为空。
Each of the three scalars can be cast to FLOAT.: 三个标量都可以转换为 FLOAT。
Each output has the dtype that the page gives it.: 每个输出的数据类型都是文档页为其规定的类型。
Each output has the format that the page gives it.: 每个输出的格式都是文档页为其规定的格式。
Each output has the rows of its x and the columns of its weight. Weights that share an output have one n.: 每个输出的行数与其 x 相同，列数与其权重相同。共用一个输出的各权重 n 相同。
Each output has the shape that the page gives it.: 每个输出的形状都是文档页为其规定的形状。
Each output that the call asks for has the shape that the page gives it.: 调用所要求的每个输出，其形状都是文档页为其规定的形状。
Each output that the call asks for is there, in the shape that the page gives it.: 调用所要求的每个输出都已给出，且形状是文档页为其规定的形状。
Each outputPadding is at least 0 and below its stride, and is 0 unless transposed.: 每个 outputPadding 不小于 0 且小于对应的步长；非转置时为 0。
Each outputPadding is at least 0, and below the stride or the dilation of its axis.: 每个 outputPadding 不小于 0，且小于所在轴的步长或膨胀率。
Each p is from 0 to 1.: 每个 p 在 0 至 1 之间。
Each position names a row of the table.: 每个位置指向表的一行。
Each row index names a row of expandedX.: 每个行索引指向 expandedX 的一行。
Each row index names a row of expandedX. In the modes that pad, it may be -1 instead.: 每个行索引指向 expandedX 的一行。在带填充的模式下，也可为 -1。
Each row of the updates has one index, or two.: 更新值的每一行对应一个或两个索引。
Each run lies inside the data, and no two overlap.: 每段连续区间都位于数据之内，且互不重叠。
Each run of elements that belongs to one half is a multiple of 64 bytes.: 属于同一半的每段连续元素都是 64 字节的整数倍。
Each scalar has a dtype that the page lists for this SoC.: 每个标量的数据类型都属于文档页为本 SoC 列出的类型。
Each scale has the shape that the page gives it.: 每个缩放系数的形状都是文档页为其规定的形状。
Each sequence has 1 to 8 tokens, and the lengths add up to the number of tokens.: 每个序列有 1 至 8 个 token，且各长度之和等于 token 数。
Each slot is in the cache, and none comes twice.: 每个槽位都在缓存之内，且不重复。
Each target is a class, or ignoreIndex.: 每个目标值是一个类别，或为 ignoreIndex。
Each target is a class.: 每个目标值是一个类别。
Each target is from 0 to 1.: 每个目标值在 0 至 1 之间。
Each tensor has 2 or 3 axes.: 每个张量有 2 或 3 个轴。
Each tensor in the list has 1 to 7 axes.: 列表中每个张量有 1 至 7 个轴。
Each tensor of out has as many elements as its tensor of x.: out 中每个张量的元素数与 x 中对应的张量相同。
Each tensor of out has at least as many elements as its input.: out 中每个张量的元素数不少于对应的输入。
Each tensor of out has at least as many elements as its input. On the 950 it has no more.: out 中每个张量的元素数不少于对应的输入。在 950 上也不多于它。
Each tensor of out has at least as many elements as its tensor of x.: out 中每个张量的元素数不少于 x 中对应的张量。
Each tensor of out has one element.: out 中每个张量只有一个元素。
Each tensor of out has the dtype of its tensor of x.: out 中每个张量的数据类型与 x 中对应的张量相同。
Each tensor with an element for each channel has the ND format.: 每通道一个元素的各张量，格式都是 ND。
Each token names a state. The page does not say what two tokens leave in the same one.: 每个 token 指向一个状态。文档页未说明两个 token 写入同一状态时留下什么。
Each topK is above 0.: 每个 topK 都大于 0。
Each topP is above 0.: 每个 topP 都大于 0。
Each weight can be stretched to the shape of the input.: 每个权重都可以扩展到输入的形状。
Each width is less than the last axis of the input.: 每个宽度都小于输入最后一轴的长度。
Each x has the k of its weight. A list of weights that are grouped along k may leave some of x unused.: 每个 x 的 k 与其权重相同。沿 k 分组的权重列表可以不用完 x。
Every dilation is 1, or on the 950 at least 1.: 每个膨胀率都为 1；在 950 上不小于 1 即可。
Every dilation is 1.: 每个膨胀率都为 1。
Every input and gradient of query's kind has its dtype. So has pse, but that slopes are FLOAT.: 与 query 同类的每个输入和梯度，数据类型都与它相同。pse 也是如此，但斜率为 FLOAT。
Every input has a dtype that the page lists for this SoC.: 每个输入的数据类型都属于文档页为本 SoC 列出的类型。
Every input has the ND format.: 每个输入的格式都是 ND。
Every kernel size and stride is above 0.: 每个核大小和步长都大于 0。
Every kernel size, dilation and stride is above 0.: 每个核大小、膨胀率和步长都大于 0。
Every last axis is 64 long.: 各张量最后一轴的长度都为 64。
Every number of outputSize and inputSize is at least 1.: outputSize 和 inputSize 中的每个数都不小于 1。
Every number of outputSize is above 0.: outputSize 中的每个数都大于 0。
Every other tensor is ND.: 其余张量都为 ND。
Every output has the dtype of the input.: 每个输出的数据类型都与输入相同。
Every required tensor has the ND format.: 每个必选张量的格式都是 ND。
Every scalar is FLOAT.: 每个标量都是 FLOAT。
Every stride and dilation is above 0.: 每个步长和膨胀率都大于 0。
Every tensor but the block table has the ND format.: 除块表外，每个张量的格式都是 ND。
Every tensor but the gradient has the dtype of the input.: 除梯度外，每个张量的数据类型都与输入相同。
Every tensor but the positions has a dtype that the page lists.: 除位置外，每个张量的数据类型都属于文档页列出的类型。
Every tensor but the positions has the same dtype.: 除位置外，所有张量的数据类型相同。
Every tensor but the target and the weight has the same dtype.: 除目标值和权重外，所有张量的数据类型相同。
Every tensor but the weight is ND.: 除权重外，每个张量都为 ND。
Every tensor but x2 is ND.: 除 x2 外，每个张量都为 ND。
Every tensor has 1 to 6 axes.: 每个张量有 1 至 6 个轴。
Every tensor has 1 to 8 axes.: 每个张量有 1 至 8 个轴。
Every tensor has 2 axes.: 每个张量都有 2 个轴。
Every tensor has 3 or 4 axes.: 每个张量有 3 或 4 个轴。
Every tensor has 4 axes, or 3 for TND.: 每个张量有 4 个轴，TND 下为 3 个。
Every tensor has 4 axes.: 每个张量都有 4 个轴。
Every tensor has a dtype that the page lists for this SoC.: 每个张量的数据类型都属于文档页为本 SoC 列出的类型。
Every tensor has a format that the page lists for this SoC.: 每个张量的格式都属于文档页为本 SoC 列出的格式。
Every tensor has a format that the page lists.: 每个张量的格式都属于文档页列出的格式。
Every tensor has an axis.: 每个张量都至少有一个轴。
Every tensor has from 1 to 8 axes.: 每个张量有 1 至 8 个轴。
Every tensor has one format.: 所有张量的格式相同。
Every tensor has the ND format.: 每个张量的格式都是 ND。
Every tensor has the dtype of dy.: 每个张量的数据类型都与 dy 相同。
Every tensor has the dtype of the input.: 每个张量的数据类型都与输入相同。
Every tensor has the dtype of x.: 每个张量的数据类型都与 x 相同。
Every tensor has the format NCHW or NCL.: 每个张量的格式都是 NCHW 或 NCL。
Every tensor has the same dtype.: 所有张量的数据类型相同。
Every tensor has the same shape.: 所有张量的形状相同。
Every tensor in the list has the ND format.: 列表中每个张量的格式都是 ND。
Every tensor is ND or, on a SoC for which the page lists it, NZ.: 每个张量的格式为 ND；在文档页列出 NZ 的 SoC 上也可为 NZ。
Every tensor is contiguous.: 每个张量都是连续的。
Every tensor of the in-place form has the ND format.: 原地形式的每个张量的格式都是 ND。
For A2 the page does not say what a null quantMode means.: 对于 A2，文档页未说明 quantMode 为空指针的含义。
For A2 the page gives the outputs no shape, so only the plain one is graded.: 对于 A2，文档页未给出输出的形状，因此只判定普通的形状。
For FLOAT4_E2M1, quantScale has three axes, and the first is that of x.: 对于 FLOAT4_E2M1，quantScale 有三个轴，第一个轴与 x 的相同。
For FLOAT4_E2M1, the last axis of x is even, out has a row for each matrix, and quantScale a pair for each 64 of its elements. kroneckerP2 is square as otherwise, or (0, 0) for none.: 对于 FLOAT4_E2M1，x 的最后一轴长度为偶数，每个矩阵对应 out 的一行，其每 64 个元素对应 quantScale 的一对值。kroneckerP2 与其他情况一样是方阵，或以 (0, 0) 表示没有。
For N tokens of H elements with K of E experts each, expandedX is (N × K, H), x1 and x2 are (N, H), bias is (E, H), scales and expandedExpertIdx are (N, K), and expandedRowIdx is (N × K).: 设有 N 个 token，每个含 H 个元素并从 E 个专家中选 K 个，则 expandedX 为 (N × K, H)，x1 和 x2 为 (N, H)，bias 为 (E, H)，scales 和 expandedExpertIdx 为 (N, K)，expandedRowIdx 为 (N × K)。
For N tokens with K experts each, the scales and expert indices are (N, K), and the row indices (N × K).: 设有 N 个 token，每个有 K 个专家，则缩放系数和专家索引为 (N, K)，行索引为 (N × K)。
For TND, cos is T1D or TND.: 在 TND 下，cos 为 T1D 或 TND。
For TND, the two lists give where each sequence ends, up to T, and a sequence that has queries has keys.: 在 TND 下，两个列表给出各序列的终点，至多到 T，且有查询的序列也有键。
For a scale for each matrix, kroneckerP2 is square, with a row for each column of x.: 每个矩阵一个缩放系数时，kroneckerP2 是方阵，x 的每一列对应其一行。
For a single token, a scale by channel is (1), (1, H), (1, N, D) or (1, N, 1, D), and one by token (1, B, KV_S). For up to 16 they are (H), (N, D) or (N, 1, D), and (B, KV_S), with a BF16 query and a cache that is one tensor and not paged. A scale by channel has the dtype of query, and one by token is FLOAT.: 单个 token 时，按通道的缩放系数为 (1)、(1, H)、(1, N, D) 或 (1, N, 1, D)，按 token 的为 (1, B, KV_S)。多个且至多 16 个 token 时，前者为 (H)、(N, D) 或 (N, 1, D)，后者为 (B, KV_S)，且查询为 BF16，缓存是单个张量且不分页。按通道的缩放系数的数据类型与 query 相同，按 token 的为 FLOAT。
For an INT32 x, the last axis of y is 8 times as long, and its others are those of x.: x 为 INT32 时，y 的最后一轴长度是 x 的 8 倍，其余各轴与 x 相同。
For an end before the first element, the page's formula takes the remainder of a negative number.: 终点在第一个元素之前时，文档页的公式要对负数取余。
For an input of rank 0, the index has the shape [1].: 输入为 0 维时，索引的形状为 [1]。
For attenMask one table allows no format but ND, and another does.: 对于 attenMask，一张表只允许 ND 格式，另一张表却允许其他格式。
For padding, the page describes only plain counts and gather indices, and one scale for a token.: 对于填充，文档页只描述了普通计数和 gather 索引，以及每个 token 一个缩放系数的情况。
For the 950 the page gives a static quantScale one element, but also a row. It allows a dynamic one a row of x only where another axis is split.: 对于 950，文档页既说静态的 quantScale 有一个元素，又说它有一行。仅当切分的是其他轴时，它才允许动态的 quantScale 为 x 的一行。
For the 950 this edition describes a far narrower operator.: 对于 950，本版本描述的算子范围窄得多。
Groups along k in a product of 8-bit floats.: 8 位浮点数的乘法中沿 k 分组。
Groups need smoothing scales and a scale for each row, and are no more than the rows.: 分组需要平滑系数，且每行一个缩放系数；分组数不多于行数。
INT4 is made from FLOAT or BF16, in rows of even length.: INT4 由 FLOAT 或 BF16 生成，每行长度为偶数。
INT4 weights need a bias, which this edition also calls reserved.: INT4 权重需要偏置，而本版本又称偏置为预留参数。
INT8 times INT8 with a tensor of x for each group.: INT8 乘 INT8，且每个分组对应 x 的一个张量。
INT8 weights are NZ and INT4 are ND or NZ. NZ has the shape of its blocks.: INT8 权重为 NZ，INT4 权重为 ND 或 NZ。NZ 采用分块形状。
If any width is positive, the output is not empty.: 只要有宽度为正，输出就不为空。
If the gradient of the bias is asked for, biasSizes has the number of the output's channels.: 要求输出偏置的梯度时，biasSizes 给出输出的通道数。
In 3-D, along H and W, strides are at most 63, and paddings and dilations at most 255.: 三维时，H 和 W 方向的步长至多为 63，填充和膨胀率至多为 255。
In BNSD_BSND, D is a multiple of 16.: 在 BNSD_BSND 下，D 是 16 的倍数。
In DOUBLE and UINT8, the input's H and W are below 2^24.: 类型为 DOUBLE 和 UINT8 时，输入的 H 和 W 小于 2^24。
In G-B and B-B, a scale has the batch of its factor and an element for each block, transposed as that is.: 在 G-B 和 B-B 下，缩放系数的批次与其因子相同，每块对应一个元素，转置方式也与因子相同。
In G-B, B-B and mx, a scale is a swapped view if its factor is, and only then.: 在 G-B、B-B 和 mx 下，缩放系数当且仅当其因子是换轴视图时才是换轴视图。
In G-B, B-B and mx, the page does not say how a scale follows a swapped factor.: 在 G-B、B-B 和 mx 下，文档页未说明缩放系数如何随换轴的因子变化。
In G-B, k is a multiple of 512 and n of 256.: 在 G-B 下，k 是 512 的倍数，n 是 256 的倍数。
In INT32 the exponent is at most 2e8, and ten times less for each tenfold size above 100,000.: 类型为 INT32 时，指数不超过 2e8；元素数超过 100,000 后每增大十倍，该上限缩小为十分之一。
In INT32 the exponent is within 2e8 of 0, and ten times nearer for each tenfold size above 100,000.: 类型为 INT32 时，指数的绝对值不超过 2e8；元素数超过 100,000 后每增大十倍，该上限缩小为十分之一。
In K-C, k is 512 and n is 128. In mx, k is a multiple of 64.: 在 K-C 下，k 为 512，n 为 128。在 mx 下，k 是 64 的倍数。
In K-G, k is a multiple of 256 below 29576 for an INT8 x1. For INT4, k is a multiple of 1024 and n of 256.: 在 K-G 下，x1 为 INT8 时 k 是小于 29576 的 256 的倍数。为 INT4 时，k 是 1024 的倍数，n 是 256 的倍数。
In K-G, x1Scale is (m, 1), and x2Scale is (ceil(k / 256), n).: 在 K-G 下，x1Scale 为 (m, 1)，x2Scale 为 (ceil(k / 256), n)。
In T-C the page allows one x1Scale, but does not say what it does.: 在 T-C 下，文档页允许一个 x1Scale，但未说明其作用。
In T-CG, x2Scale is (k / 32, n).: 在 T-CG 下，x2Scale 为 (k / 32, n)。
In T-CG, x2Scale is (n, ceil(k / 32)).: 在 T-CG 下，x2Scale 为 (n, ceil(k / 32))。
In T-CG, yScale is a contiguous ND tensor of UINT64 or INT64, of shape (1, n).: 在 T-CG 下，yScale 是 UINT64 或 INT64 的连续 ND 张量，形状为 (1, n)。
In TND, FLOAT16 has no sparseMode 4. With as many keys as heads it has innerPrecise 1, and no mask or pages.: 在 TND 下，FLOAT16 没有 sparseMode 4。键的头数与查询相同时，其 innerPrecise 为 1，且没有掩码，也不分页。
In a 4-bit tensor, the axes from dim onwards hold an even number of elements.: 在 4 位张量中，从 dim 起的各轴共含偶数个元素。
In a cache of three axes H is at most 65535. An INT8 cache of four is for BNSD.: 三个轴的缓存中，H 至多为 65535。四个轴的 INT8 缓存用于 BNSD。
In a cache of three axes H is at most 65535. In TND, heads other than those of 64, 128 and 512 need that layout.: 三个轴的缓存中，H 至多为 65535。在 TND 下，头大小不是 64、128 和 512 时须用这种排布。
In a cache of three axes H is at most 65535. One of four is for BNSD, and for Decode MLA in TND. NZ is for Decode MLA outside BNSD and the 950. NTD_TND and a rope for heads of 128 have no pages.: 三个轴的缓存中，H 至多为 65535。四个轴的缓存用于 BNSD，以及 TND 下的 Decode MLA。NZ 用于 BNSD 和 950 以外的 Decode MLA。NTD_TND 以及头大小为 128 时的 rope 不分页。
In a cache of three axes H is at most 65535. One of four is for BNSD.: 三个轴的缓存中，H 至多为 65535。四个轴的缓存用于 BNSD。
In a forward convolution in 1-D or 2-D, paddings are at most 255.: 在一维或二维正向卷积中，填充至多为 255。
In a forward convolution in 3-D, the kernel's H and W are at most 511.: 在三维正向卷积中，卷积核的 H 和 W 至多为 511。
In a forward convolution in 3-D, the stride, padding and dilation along D are at most 1,000,000.: 在三维正向卷积中，D 方向的步长、填充和膨胀率至多为 1,000,000。
In a forward convolution, the kernel's H and W are within the page's limit.: 在正向卷积中，卷积核的 H 和 W 不超过文档页的上限。
In a transposed convolution in 3-D, the stride, padding and dilation along D are at most 1,000,000.: 在三维转置卷积中，D 方向的步长、填充和膨胀率至多为 1,000,000。
In a transposed convolution, dilations are at most 255.: 在转置卷积中，膨胀率至多为 255。
In mode 0, B and N are below 1000, and with BNSD, S is long enough beside them.: 在模式 0 下，B 和 N 小于 1000；排布为 BNSD 时，S 相对于它们足够长。
In mode 0, B and N are below 1000, and with xOptional their product is at most 1024.: 在模式 0 下，B 和 N 小于 1000；给出 xOptional 时，两者之积至多为 1024。
In mode 1, B times N is below 1000.: 在模式 1 下，B 乘 N 小于 1000。
In modes 0 and 4, some key lies between preTokens before a query and nextTokens after it.: 在模式 0 和 4 下，从某个查询之前 preTokens 到其后 nextTokens 的范围内存在键。
In modes 0, 1 and 5 the mask covers the scores, in mode 5 for each batch. In mode 6 it is 3072 by 2048, and in the others 2048 by 2048.: 在模式 0、1 和 5 下，掩码覆盖各分数，模式 5 下每个批次各有一份。在模式 6 下掩码为 3072×2048，其他模式下为 2048×2048。
In modes 5 and 6, each batch has a prefix of at most Skv keys, and of at least Skv - Sq.: 在模式 5 和 6 下，每个批次的前缀至多含 Skv 个键，至少含 Skv - Sq 个。
In modes 7 and 8, the band of the sequence that is cut reaches back to its first key and leaves each query a key. In mode 7 it does not reach ahead, there is no pse, and no sequence has more queries than keys.: 在模式 7 和 8 下，被切分序列的带状区域向前延伸到其第一个键，并为每个查询留下至少一个键。在模式 7 下，它不延伸到查询之后，没有 pse，且任何序列的查询都不多于键。
In mx and G-B the scales are contiguous, but that of a transposed weight is a view that is swapped as it is.: 在 mx 和 G-B 下，缩放系数是连续的，但转置权重的缩放系数是与权重同样换轴的视图。
In mx and T-CG, x1 is not transposed. With FLOAT8 times FLOAT4, x2 is transposed in mx and not in T-CG.: 在 mx 和 T-CG 下，x1 不转置。FLOAT8 乘 FLOAT4 时，x2 在 mx 下转置，在 T-CG 下不转置。
In mx, a scale is a swapped view if its factor is, and only then.: 在 mx 下，缩放系数当且仅当其因子是换轴视图时才是换轴视图。
In mx, n is a multiple of 128. With an x of FLOAT4, k is even and not 2.: 在 mx 下，n 是 128 的倍数。x 为 FLOAT4 时，k 为偶数且不为 2。
In mx, the group is 0 or 1 along m and n, and 32 along k.: 在 mx 下，分组大小沿 m 和 n 为 0 或 1，沿 k 为 32。
In mx, x1Scale is (m, ceil(k / 64), 2) and x2Scale is (ceil(k / 64), n, 2), transposed as their factors are.: 在 mx 下，x1Scale 为 (m, ceil(k / 64), 2)，x2Scale 为 (ceil(k / 64), n, 2)，转置方式与各自的因子相同。
In mx, x1Scale is (m, ceil(k / 64), 2) and x2Scale is (ceil(k / 64), n, 2), transposed as their factors are. With FLOAT8 times FLOAT4 they are (m, ceil(k / 32)) and (n, ceil(k / 32)).: 在 mx 下，x1Scale 为 (m, ceil(k / 64), 2)，x2Scale 为 (ceil(k / 64), n, 2)，转置方式与各自的因子相同。FLOAT8 乘 FLOAT4 时，两者为 (m, ceil(k / 32)) 和 (n, ceil(k / 32))。
In place the tensor has 1 to 8 axes.: 原地计算时，张量有 1 至 8 个轴。
In place, both factors have 3 axes and one batch, and batch1 has as many columns as batch2 has rows.: 原地计算时，两个因子都有 3 个轴且批次相同，batch1 的列数等于 batch2 的行数。
In place, one tensor is empty only if the other is too.: 原地计算时，一个张量为空，则另一个也为空。
In place, the limit is not BOOL.: 原地计算时，界限不是 BOOL。
In place, the page gives no range of ranks and so promises none above the usual 8.: 对于原地计算，文档页未给出轴数范围，因此对超过通常的 8 个轴不作承诺。
In place, the promoted dtype can be cast to that of the exponent too.: 原地计算时，提升后的数据类型也可以转换为指数的类型。
In place, the promoted dtype can be cast to that of the scalar too.: 原地计算时，提升后的数据类型也可以转换为标量的类型。
In sparseMode 0 and 1, attenMask is (B or 1, Q_S, KV_S) or (B or 1, 1, Q_S, KV_S), perhaps padded.: sparseMode 为 0 和 1 时，attenMask 为 (B 或 1, Q_S, KV_S) 或 (B 或 1, 1, Q_S, KV_S)，可带填充。
In sparseMode 0 and 1, attenMask is (B or 1, Q_S, KV_S) or (B or 1, 1, Q_S, KV_S), perhaps padded. In BSH, BSND, BNSD and BNSD_BSND with one D and no rope, it may be (Q_S, KV_S), or (B, KV_S) for a single token.: sparseMode 为 0 和 1 时，attenMask 为 (B 或 1, Q_S, KV_S) 或 (B 或 1, 1, Q_S, KV_S)，可带填充。在 BSH、BSND、BNSD 和 BNSD_BSND 下，D 相同且没有 rope 时，它可为 (Q_S, KV_S)，单个 token 时可为 (B, KV_S)。
In sparseMode 0 and 1, attenMask is (Q_S, KV_S), perhaps padded, and perhaps after (B), (1), (B, 1) or (1, 1).: sparseMode 为 0 和 1 时，attenMask 为 (Q_S, KV_S)，可带填充，前面可再加 (B)、(1)、(B, 1) 或 (1, 1)。
In sparseMode 2, 3 and 4, attenMask is (2048, 2048), perhaps after one or two axes of 1.: sparseMode 为 2、3 和 4 时，attenMask 为 (2048, 2048)，前面可再加一个或两个长度为 1 的轴。
In training, saveMean and saveInvstd have one axis, with an element for each channel.: 训练时，saveMean 和 saveInvstd 只有一个轴，每个通道对应一个元素。
Mode 1 has roundScale.: 模式 1 带有 roundScale。
Mode 1 may quantise to 4 bits, into a yOut whose shape counts bytes. The page gives no formula for it.: 模式 1 可以量化为 4 位，此时 yOut 的形状按字节计数。文档页没有给出其公式。
Modes 0 and 1 do not have outputOrigin.: 模式 0 和 1 没有 outputOrigin。
Modes 2 and 3 quantise to HIFLOAT8, with a given or a computed scale for each group.: 模式 2 和 3 量化为 HIFLOAT8，每个分组使用一个给定的或算出的缩放系数。
N and C are the lengths of the input's first two axes, and HxW is the product of the others.: N 和 C 是输入前两轴的长度，HxW 是其余各轴长度之积。
N and C may be empty.: N 和 C 可以为空。
N is at most 256, S at most 1M, and B at most 2M, or with a prefix 2K.: N 至多为 256，S 至多为 1M，B 至多为 2M，带前缀时至多为 2K。
N is at most 256, T at most 1M, and there are at most 20000 sequences, or with a prefix 1K.: N 至多为 256，T 至多为 1M，序列至多 20000 个，带前缀时至多 1K 个。
N is at most 256, T at most 1M, and there are at most 2K sequences, or with a prefix 1K.: N 至多为 256，T 至多为 1M，序列至多 2K 个，带前缀时至多 1K 个。
N is at most 256, a sequence or all those of TND at most 1M, and B at most 2K, or with a prefix 1K.: N 至多为 256，单个序列或 TND 的全部序列长度至多为 1M，B 至多为 2K，带前缀时至多为 1K。
N is at most 256, a sequence or all those of TND at most 1M, and B at most 2M, or with a prefix 2K.: N 至多为 256，单个序列或 TND 的全部序列长度至多为 1M，B 至多为 2M，带前缀时至多为 2K。
N may be empty in the input, and so may C unless transposed.: 输入的 N 可以为空；非转置时 C 也可以为空。
Nct takes the strides of the tokens from attributes.: Nct 从属性中取得 token 的步长。
Negative widths take no more than an axis has, singly or together.: 负的宽度无论单独还是合计，去掉的元素都不多于该轴已有的。
Neither eps nor the exponential draws in q are negative.: eps 和 q 中的指数分布采样值都不为负。
Neither input has more than 8 axes.: 两个输入都不超过 8 个轴。
Neither input is empty.: 两个输入都不为空。
Neither input tensor is a null pointer.: 两个输入张量都不是空指针。
Neither k nor n is 1.: k 和 n 都不为 1。
Neither kernelSize nor paddings is empty.: kernelSize 和 paddings 都不为空。
Neither p nor maxNorm is NaN.: p 和 maxNorm 都不是 NaN。
Neither runningVar nor saveInvstd holds a negative number.: runningVar 和 saveInvstd 都不含负数。
Neither tensor is a null pointer.: 两个张量都不是空指针。
Neither the input nor the gradient holds a NaN or -inf.: 输入和梯度都不含 NaN 或 -inf。
Neither the input nor the output is a null pointer.: 输入和输出都不是空指针。
No axis is listed twice.: 任何轴都不重复列出。
No axis is longer than 2^20, and with C rounded up to 16 both tensors take less than 60 GiB.: 任何轴的长度都不超过 2^20，且 C 向上取整到 16 的倍数后，两个张量所占空间小于 60 GiB。
No axis is longer than 2^20; N times C times the gradient's H is below 2^31; and both tensors, with one that is resized along W alone, take less than 60 GiB.: 任何轴的长度都不超过 2^20；N、C 与梯度的 H 之积小于 2^31；两个张量连同一个只沿 W 缩放的张量，所占空间小于 60 GiB。
No axis of the input but the first is empty.: 输入除第一个轴外，任何轴都不为空。
No axis of the input, the weight or the bias is longer than 1,000,000.: 输入、权重和偏置的任何轴长度都不超过 1,000,000。
No axis of the result is empty.: 结果的任何轴都不为空。
No axis of the result is negative.: 结果的任何轴长度都不为负。
No count is negative.: 次数均不为负。
No expert's number is negative. To count tokens or to pad them, each is less than expertNum.: 专家编号均不为负。对 token 计数或填充时，每个编号都小于 expertNum。
No group has a negative size, and together they are no longer than the axis that they divide. On the 950, those of a list of weights fill it. Where each group has a tensor of its own, it has that tensor's rows.: 分组大小均不为负，且总和不超过被划分的轴的长度。在 950 上，权重列表的各分组恰好填满该轴。每个分组有自己的张量时，其大小等于该张量的行数。
No group has a negative size, and together they fill the axis that they divide. On the 950, those of a single weight may be shorter. Where each group has a tensor of its own, it has that tensor's rows.: 分组大小均不为负，且合起来恰好填满被划分的轴。在 950 上，单个权重的各分组合计可以较短。每个分组有自己的张量时，其大小等于该张量的行数。
No group has a negative size, and together they have at most m rows.: 分组大小均不为负，且合计至多 m 行。
No index comes twice, since the order of the writes is open.: 索引不重复，因为写入的顺序未作规定。
No index comes twice, since the page does not say which update is kept.: 索引不重复，因为文档页未说明保留哪一次更新。
No input has a NaN or an infinity.: 输入都不含 NaN 或无穷大。
No input has more than 8 axes.: 任何输入都不超过 8 个轴。
No input holds an infinity or a NaN.: 输入都不含无穷大或 NaN。
No input is empty.: 任何输入都不为空。
No kernel size or stride is 0.: 核大小和步长均不为 0。
No kernel size or stride is negative.: 核大小和步长均不为负。
No length is negative.: 长度均不为负。
No logit is so low that its exponential is below the least FLOAT.: 任何 logit 都不会低到使其指数函数值小于最小的 FLOAT。
No number of outputSize is 0.: outputSize 中的数均不为 0。
No output that outputMask asks for is a null pointer.: outputMask 所要求的输出均不是空指针。
No output that the mask asks for is a null pointer.: 掩码所要求的输出均不是空指针。
No padding is more than half of the kernel's size along its axis.: 填充均不超过所在轴上核大小的一半。
No padding is negative, or more than half of the kernel's size along its axis.: 填充均不为负，也不超过所在轴上核大小的一半。
No padding is negative, or more than the kernel's size along its axis.: 填充均不为负，也不超过所在轴上的核大小。
No padding is negative.: 填充均不为负。
No required argument is a null pointer.: 必选参数均不是空指针。
No required tensor is a null pointer.: 必选张量均不是空指针。
No running variance is negative.: 滑动方差均不为负。
No scale is negative.: 缩放系数均不为负。
No stride or dilation is 0.: 步长和膨胀率均不为 0。
No stride or dilation is negative.: 步长和膨胀率均不为负。
No tensor but the weight is a null pointer.: 除权重外，任何张量都不是空指针。
No tensor has a private format.: 任何张量都不是私有格式。
No tensor has more than 8 axes.: 任何张量都不超过 8 个轴。
No tensor in the list has more than 8 axes.: 列表中任何张量都不超过 8 个轴。
No tensor is a null pointer.: 任何张量都不是空指针。
No tensor is empty, but on the 950 a fully quantised product may have no rows or no columns.: 任何张量都不为空，但在 950 上全量化的乘积可以没有行或没有列。
No tensor is empty, except that an empty yScale, x1Offset or yOffset counts as null.: 任何张量都不为空，但空的 yScale、x1Offset 或 yOffset 视同空指针。
No tensor is empty.: 任何张量都不为空。
No tensor is empty. The page does not say what an empty scale means.: 任何张量都不为空。文档页未说明缩放系数为空的含义。
No tensor of the in-place form has more than 8 axes.: 原地形式的任何张量都不超过 8 个轴。
No token has NaN or an infinity.: 任何 token 都不含 NaN 或无穷大。
No weight is null, and a tensor of x is null only if that of out is.: 权重均不是空指针；x 中的张量仅当 out 中对应的张量是空指针时才可为空指针。
None of C, H and W is empty in the input.: 输入的 C、H 和 W 都不为空。
None of kernelSize, strides and paddings has more than two numbers.: kernelSize、strides 和 paddings 所含的数都不多于两个。
Of each sequence at least one token is accepted, and at most all.: 每个序列至少有一个 token 被接受，至多全部被接受。
Of the last two axes of the input, neither has length 0.: 输入的最后两轴长度都不为 0。
On A2 and A3 there is a groupIndex.: 在 A2 和 A3 上须给出 groupIndex。
On A2 and A3, the page gives x1 and x2 a batch, but out none.: 在 A2 和 A3 上，文档页允许 x1 和 x2 带批次，out 却没有。
On A2 the scales have no axis for groups, so the page does not say what several of them mean.: 在 A2 上缩放系数没有分组轴，因此文档页未说明多个分组的含义。
On every axis but dim, the index is no longer than the input.: 除 dim 外，索引的各轴都不长于输入。
On every axis but dim, the source is as long as the input.: 除 dim 外，源张量的各轴与输入等长。
On every axis, the index is no longer than the source.: 索引的各轴都不长于源张量。
On the 310P B is at most 128, or 300 in BSH, and S at most 65535. With a mask Q_S is KV_S, and a multiple of 128.: 在 310P 上，B 至多为 128（BSH 下为 300），S 至多为 65535。带掩码时 Q_S 等于 KV_S，且是 128 的倍数。
On the 310P B is at most 256, S at most 65536, and numKeyValueHeads 0. It takes no scales.: 在 310P 上，B 至多为 256，S 至多为 65536，numKeyValueHeads 为 0。它不接受缩放系数。
On the 310P each run of elements that belongs to one half is a multiple of 64 bytes.: 在 310P 上，属于同一半的每段连续元素都是 64 字节的整数倍。
On the 310P, D is a multiple of 32 and at most 128.: 在 310P 上，D 是 32 的倍数，且至多为 128。
On the 310P, a row of C is a multiple of 32 bytes.: 在 310P 上，C 的一行是 32 字节的整数倍。
On the 310P, all but one of the heads of a position take fewer than 65535 blocks of 32 bytes.: 在 310P 上，一个位置的各头除去一个后，所占的 32 字节块少于 65535 个。
On the 310P, an x2 in NZ has transposeX2.: 在 310P 上，NZ 格式的 x2 须设置 transposeX2。
On the 310P, in K-G, in G-B before the 950, and with FLOAT8 times FLOAT4, x1 is not transposed and x2 is, except that an INT32 x2 is not. An x1 of INT4, or one beside an INT32 x2, is never transposed.: 在 310P 上、在 K-G 下、在 950 之前的 G-B 下，以及 FLOAT8 乘 FLOAT4 时，x1 不转置而 x2 转置，但 INT32 的 x2 不转置。INT4 的 x1 以及与 INT32 的 x2 搭配的 x1 一律不转置。
On the 310P, quantScale and quantOffset are reserved and null, and with one scale x has at most 512000000 elements.: 在 310P 上，quantScale 和 quantOffset 是预留参数且为空指针；只有一个缩放系数时，x 至多有 512000000 个元素。
On the 310P, x2 is NZ if there is a scale for each token.: 在 310P 上，若每个 token 对应一个缩放系数，则 x2 为 NZ。
On the 910, a row that is scaled by frequency fits one core's buffer beside that core's counts.: 在 910 上，按频次缩放的一行连同所在核的计数，能放入一个核的缓冲区。
On the 950 a cache may be of 8-bit floats.: 在 950 上，缓存可以是 8 位浮点数。
On the 950 a weight may be transposed, and in mx its scale is swapped as it is. Before the 950, only one NZ weight beside an INT4 x may be, if k and its blocks are multiples of 64.: 在 950 上权重可以转置，且在 mx 下其缩放系数随之换轴。在 950 之前，只有与 INT4 的 x 搭配的单个 NZ 权重可以转置，且 k 及其各块须是 64 的倍数。
On the 950 a weight of four bits may be NZ.: 在 950 上，4 位的权重可以为 NZ。
On the 950 each vector has the gradient's dtype or FLOAT, and gradWeight the weight's or FLOAT. The two running statistics have one dtype, and so have the two saved ones, and gradWeight and gradBias.: 在 950 上，每个向量的数据类型与梯度相同或为 FLOAT，gradWeight 与权重相同或为 FLOAT。两个滑动统计量的数据类型相同，两个保存的统计量之间、gradWeight 与 gradBias 之间也是如此。
On the 950 the page leaves out only dtypes of which aclCreateScalar makes no scalar.: 在 950 上，文档页未列出的只是 aclCreateScalar 无法创建标量的那些类型。
On the 950 the threshold is 0.: 在 950 上，阈值为 0。
On the 950 the weight is ND. Before it, INT8 is NZ and INT4 is either. NZ has the shape of its blocks.: 在 950 上权重为 ND。在它之前，INT8 为 NZ，INT4 两者皆可。NZ 采用分块形状。
On the 950, a FLOAT gradient may give FLOAT, FLOAT16 or BF16.: 在 950 上，FLOAT 的梯度可以得出 FLOAT、FLOAT16 或 BF16。
On the 950, floats of 8 bits or fewer, INT4 and COMPLEX32 convert only as tabled.: 在 950 上，不超过 8 位的浮点数、INT4 和 COMPLEX32 只能按表中所列进行转换。
On the 950, floats of 8 bits or fewer, INT4 and the narrow complex dtypes convert only as tabled.: 在 950 上，不超过 8 位的浮点数、INT4 和窄复数类型只能按表中所列进行转换。
On the 950, x has 2 axes.: 在 950 上，x 有 2 个轴。
On these SoCs all the tensors have one dtype.: 在这些 SoC 上，所有张量的数据类型相同。
On these SoCs divisorOverride is from -255 to 255.: 在这些 SoC 上，divisorOverride 在 -255 至 255 之间。
On this SoC a forward convolution in 3-D takes only FLOAT16.: 在本 SoC 上，三维正向卷积只接受 FLOAT16。
One table lists INT32 factors for the 950, and a note says that it has none.: 一张表为 950 列出了 INT32 因子，一条注释却说它没有。
Only N may be empty in the input. An axis after N and C is empty in the weight only if it is in the output.: 输入只有 N 可以为空。N 和 C 之后的轴仅当在输出中为空时才可在权重中为空。
Only a convolution whose input has an empty N, or an empty C and is not transposed, has another empty tensor or axis. The weight's first axis is not empty. On the 910 and the 310P nothing is empty.: 只有输入的 N 为空，或输入的 C 为空且非转置的卷积，才可以有其他为空的张量或轴。权重的第一个轴不为空。在 910 和 310P 上一律不可为空。
Only a quantised cache has a scale.: 只有量化的缓存才带缩放系数。
Only a quantised operand has a scale, in the dtype that the page gives.: 只有量化的操作数才带缩放系数，其数据类型由文档页规定。
Only a transposed convolution takes FLOAT8_E4M3FN.: 只有转置卷积接受 FLOAT8_E4M3FN。
Only an INT32 x has a weightScale, an activationScale or a bias.: 只有 INT32 的 x 才带 weightScale、activationScale 或偏置。
Only for the 950 does the page say how unequal batches combine. On A2 and A3 a factor may have none.: 文档页只对 950 说明了不相等的批次如何组合。在 A2 和 A3 上，因子可以没有批次。
Only query, key, value and the outputs may be empty.: 只有 query、key、value 和各输出可以为空。
Only static quantisation has an offset, and microscaling takes no scales.: 只有静态量化带偏移；微缩放量化不接受缩放系数。
Only the first axis of the input may have length 0.: 输入只有第一个轴的长度可以为 0。
Only the input may be non-contiguous.: 只有输入可以是非连续的。
Only the keys and their scales may be non-contiguous.: 只有键及其缩放系数可以是非连续的。
Over 1,000,000 elements may time out if the last two axes hold fewer than 16.: 元素超过 1,000,000 个而最后两轴合计不足 16 个时，可能超时。
Padding has a number for each axis after N and C. It may have two in 2-D, and in 1-D unless transposed.: N 和 C 之后的每个轴对应一个填充值。二维时，以及非转置的一维时，每个轴可以有两个。
Paged keys, and no others, have a block table, with a row of blocks for each sequence.: 分页的键带有块表，其他键则不带；每个序列对应表中的一行块。
Paged keys, and no others, have a block table. It is INT32 and ND, with a row of blocks for each sequence.: 分页的键带有块表，其他键则不带。块表为 INT32 和 ND，每个序列对应其中的一行块。
Pairs name different groups, in order if each has its own x. Those of size 0 come last.: 各数对指向不同的分组；每个分组有自己的 x 时须按顺序排列。大小为 0 的排在最后。
Quantisation in blocks is symmetric, so the weight's offsets are 0.: 按块量化是对称的，因此权重的偏移为 0。
Scales that are only moved are one for each token, or a pair for each 64 elements. A static scale is one number. Smoothing has a row for each active expert, or for INT4 one row.: 仅作搬运的缩放系数每个 token 一个，或每 64 个元素一对。静态缩放系数是一个数。平滑系数每个激活的专家对应一行，INT4 时只有一行。
Sequences may be aligned to the right.: 序列可以右对齐。
Slopes are [B, N] or [N]. Any other pse has a value for each score, or the same for each batch or each query.: 斜率为 [B, N] 或 [N]。其他 pse 每个分数对应一个值，或各批次、各查询共用相同的值。
So are their gradients.: 它们的梯度也是如此。
Static quantisation has a quantOffset that is like quantScale, and dynamic quantisation has none.: 静态量化带有与 quantScale 一致的 quantOffset，动态量化则不带。
Static quantisation has a quantOffset that is like quantScale. The page does not say what one does in dynamic quantisation.: 静态量化带有与 quantScale 一致的 quantOffset。文档页未说明它在动态量化中的作用。
Static quantisation has a quantScale.: 静态量化带有 quantScale。
Static quantisation has a scale, and an offset of one number.: 静态量化带有缩放系数，以及只含一个数的偏移。
Statistics are not returned for paged keys.: 键分页时不返回统计量。
Statistics that are asked for have their tensors.: 所要求的统计量都有对应的张量。
Stride and dilation, and if transposed outputPadding, have a number for each axis after N and C.: N 和 C 之后的每个轴在步长和膨胀率中各对应一个数，转置时 outputPadding 也是如此。
Symmetric quantisation has no offsetOut.: 对称量化没有 offsetOut。
TND and NTD have heads of 128, or without a rope of 192 with values of 128, in BF16. TND has values of 192 too, with as many keys as heads and no pages. Decode MLA is apart from this.: TND 和 NTD 的头大小为 128，没有 rope 时也可为 192 且值的头大小为 128，类型为 BF16。TND 的值头大小也可为 192，此时键的头数与查询相同且不分页。Decode MLA 不在此列。
TND and NTD have sparseMode 0 without a mask, 3 or 4. Without a rope innerPrecise is 0, or 1 for FLOAT16 with as many keys as heads.: TND 和 NTD 的 sparseMode 为不带掩码的 0，或为 3 或 4。没有 rope 时 innerPrecise 为 0；类型为 FLOAT16 且键的头数与查询相同时可为 1。
TND and NTD_TND have sparseMode 0 without a mask, 3 or 4. Outside Decode MLA, sparseMode 3 needs at least as many keys as queries, and in TND innerPrecise is 0, or 1 for FLOAT16 with as many keys as heads.: TND 和 NTD_TND 的 sparseMode 为不带掩码的 0，或为 3 或 4。在 Decode MLA 以外，sparseMode 3 要求键不少于查询，且 TND 下 innerPrecise 为 0，类型为 FLOAT16 且键的头数与查询相同时可为 1。
TND and paged keys need their lengths. There is a length for each sequence.: TND 和分页的键需要给出长度。每个序列对应一个长度。
TND has heads of up to 256, or of 192 with values of 128. NTD_TND is BF16, and has heads of 128 or 192 with values of 128. Neither has over 4096 sequences.: TND 的头大小至多为 256，或为 192 且值的头大小为 128。NTD_TND 为 BF16，头大小为 128 或 192，值的头大小为 128。两者的序列都不超过 4096 个。
TND is BF16, with up to 65536 tokens, and a power of 2 from 8 to 128 heads of 192 that share no keys. It has no mask, or sparseMode 3 with more keys than queries.: TND 为 BF16，至多 65536 个 token，头数是 8 至 128 之间的 2 的幂，头大小为 192，且各头不共用键。它没有掩码，或 sparseMode 为 3 且键多于查询。
That room is at most 2 GiB.: 该空间至多为 2 GiB。
The 310P does not pad.: 310P 不做填充。
The 310P takes no pseShift and no scales. numKeyValueHeads and sparseMode are 0, preTokens is 2147483647, and nextTokens is that or 0.: 310P 不接受 pseShift 和缩放系数。numKeyValueHeads 和 sparseMode 为 0，preTokens 为 2147483647，nextTokens 为该值或 0。
The 910's mask, which has a bit for each element of each window.: 910 的掩码，其中每个窗口的每个元素对应一位。
The 950 also stores FLOAT4.: 950 还可存储 FLOAT4。
The 950 has no sink.: 950 没有 sink。
The 950 may split another axis than the last.: 950 可以切分最后一轴以外的轴。
The 950 pads only unquantised tokens of the older dtypes or HIFLOAT8, with gather indices.: 950 只填充较早的数据类型或 HIFLOAT8 的未量化 token，且使用 gather 索引。
The 950 takes 4 axes.: 950 接受 4 个轴。
The 950 takes no rotate.: 950 不接受 rotate。
The 950's K-CG, in which INT4 weights have a scale for each block and one for each column.: 950 的 K-CG，其中 INT4 权重每块一个缩放系数，每列也有一个。
The 950's products of an 8-bit x, as this edition describes them.: 本版本所描述的 950 上 x 为 8 位的乘法。
The H and W of the output's gradient are outputSize.: 输出梯度的 H 和 W 等于 outputSize。
The axes before the last two can be broadcast together.: 最后两轴之前的各轴可以相互广播。
The axis is any but the first.: 该轴是第一个轴以外的任一轴。
The axis that is split has an even length, and so has the last of a 4-bit yOut.: 被切分的轴长度为偶数，4 位 yOut 的最后一轴也是如此。
The axis that is split has an even length.: 被切分的轴长度为偶数。
The base and the exponent are not both BOOL.: 底数与指数不同时为 BOOL。
The batch axes of x and the weight can be broadcast together.: x 与权重的批次轴可以相互广播。
The batch axes of x1 and x2 can be broadcast together.: x1 与 x2 的批次轴可以相互广播。
The bias and xOffset are null, and transposeWeight is true.: 偏置和 xOffset 为空指针，transposeWeight 为 true。
The bias has a dtype that the page lists for this SoC.: 偏置的数据类型属于文档页为本 SoC 列出的类型。
The bias has a dtype that the page lists.: 偏置的数据类型属于文档页列出的类型。
The bias has a format that the page lists.: 偏置的格式属于文档页列出的格式。
The bias has a row like one of x, for each group if there are groups.: 偏置有一行，与 x 的一行形状相同；若有分组，则每个分组一行。
The bias has one axis, with an element for each channel of the output.: 偏置只有一个轴，输出的每个通道对应一个元素。
The bias has the dtype of the input and of the weight.: 偏置的数据类型与输入和权重相同。
The bias is (E, H), with at least K experts.: 偏置为 (E, H)，专家至少有 K 个。
The bias is (n) or (1, n).: 偏置为 (n) 或 (1, n)。
The bias is (n) or (1, n). On the 310P it may be (batch, 1, n), with the batch of y.: 偏置为 (n) 或 (1, n)。在 310P 上可为 (batch, 1, n)，批次与 y 相同。
The bias is (n), or (batch, 1, n) for an out of 3 axes.: 偏置为 (n)；out 有 3 个轴时也可为 (batch, 1, n)。
The bias is (n), or (batch, 1, n) for an out of 3 axes. On the 950 it may be (1, n) for an out of 2 axes outside mx, and must be with FLOAT8 times FLOAT4.: 偏置为 (n)；out 有 3 个轴时也可为 (batch, 1, n)。在 950 上，mx 以外 out 有 2 个轴时可为 (1, n)，FLOAT8 乘 FLOAT4 时必须如此。
The bias is (n), or (batch, 1, n) for an out of 3 axes. On the 950 it may be (1, n) for any other out outside mx, and must be with FLOAT8 times FLOAT4.: 偏置为 (n)；out 有 3 个轴时也可为 (batch, 1, n)。在 950 上，mx 以外对其他任何 out 可为 (1, n)，FLOAT8 乘 FLOAT4 时必须如此。
The bias is (n), or (batch, 1, n) for an out of 3 axes. With FLOAT8 times FLOAT4 it is (1, n).: 偏置为 (n)；out 有 3 个轴时也可为 (batch, 1, n)。FLOAT8 乘 FLOAT4 时为 (1, n)。
The bias is ND, and this contract covers no other layout of A, B or C.: 偏置为 ND；本契约不涉及 A、B 或 C 的其他排布。
The bias is a GlobalTensor or a LocalTensor.: 偏置是 GlobalTensor 或 LocalTensor。
The bias is a row like one of x.: 偏置是一行，与 x 的一行形状相同。
The bias is in a position that the page lists.: 偏置位于文档页列出的位置。
The bias is reserved and null.: 偏置是预留参数，且为空指针。
The bias space holds at least singleN elements.: 偏置空间至少容纳 singleN 个元素。
The cache may be quantised to another dtype than INT8.: 缓存可以量化为 INT8 以外的数据类型。
The cache may have four bits, be FLOAT8 outside Decode MLA, be HIFLOAT8, or be INT8 in NZ beside a wider query.: 缓存可以是 4 位的，可以在 Decode MLA 以外为 FLOAT8，可以为 HIFLOAT8，也可以是与更宽的查询搭配的 NZ 格式 INT8。
The cache of ropes is BF16 or INT8.: rope 的缓存为 BF16 或 INT8。
The cache's indices are INT64.: 缓存的索引为 INT64。
The caches and the tokens have a dtype that the page lists for this SoC.: 各缓存与 token 的数据类型属于文档页为本 SoC 列出的类型。
The caches and the tokens have one dtype, and so have the integers.: 各缓存与 token 的数据类型相同，各整数张量的数据类型也相同。
The caches have 4 axes, the table 2, the lengths 1, and the tokens 2 or 3.: 各缓存有 4 个轴，表有 2 个，长度有 1 个，token 有 2 或 3 个。
The caches have the same blocks and heads, a token the shape of a slot, and each sequence a length and an offset.: 各缓存的块和头相同，token 的形状与槽位相同，每个序列有一个长度和一个偏移。
The caches have the same slots, each as wide as its part. A scale is for all of that width, or for each element.: 各缓存的槽位相同，每个槽位与其对应的部分等宽。缩放系数或用于整个宽度，或每个元素一个。
The caches may be in NZ.: 各缓存可以为 NZ。
The capacity is at most the number of tokens.: 容量不超过 token 数。
The chance of dropping an element is from 0 to 1.: 丢弃元素的概率在 0 至 1 之间。
The condition is BOOL or UINT8.: 条件为 BOOL 或 UINT8。
The cosines and sines have one shape, which can be stretched to that of x.: 余弦与正弦的形状相同，且可以扩展到 x 的形状。
The cosines and sines have the shape of one head of the query, or a shorter last axis.: 余弦与正弦的形状与查询的一个头相同，或最后一轴较短。
The cosines and sines have the shape of one head of the query, or a shorter last axis. On the 950 one may serve the whole batch.: 余弦与正弦的形状与查询的一个头相同，或最后一轴较短。在 950 上，整个批次可以共用一份。
The cosines and sines have the shape of one head of the query, or on the 950 a shorter last axis.: 余弦与正弦的形状与查询的一个头相同；在 950 上最后一轴可以较短。
The cosines have one head.: 余弦只有一个头。
The count is not negative.: 次数不为负。
The data and the updates have a dtype that the page lists for this SoC.: 数据与更新值的数据类型属于文档页为本 SoC 列出的类型。
The data has from 2 to 8 axes.: 数据有 2 至 8 个轴。
The destination has a dtype that the page lists.: 目标张量的数据类型属于文档页列出的类型。
The destination has at most 8 axes.: 目标张量至多有 8 个轴。
The dim argument names an axis of the input.: 参数 dim 指向输入的一个轴。
The dim argument names an axis of the result.: 参数 dim 指向结果的一个轴。
The dtype argument is one that the page lists for the output on this SoC.: 参数 dtype 属于文档页为本 SoC 的输出列出的类型。
The dtype argument is the dtype of out.: 参数 dtype 就是 out 的数据类型。
The dtypes are a combination that the page gives for this SoC.: 各数据类型是文档页为本 SoC 给出的一种组合。
The dtypes are those of K-C, mx or T-C.: 各数据类型是 K-C、mx 或 T-C 的类型。
The dtypes are those of a combination that the page lists.: 各数据类型是文档页列出的一种组合。
The dtypes are those of a row of the page's table for this SoC and quantisation mode.: 各数据类型符合文档页中本 SoC 和该量化模式的表的某一行。
The dtypes are those of a row of the page's table for this SoC, or of its note on the 310P.: 各数据类型符合文档页中本 SoC 的表的某一行，或符合其关于 310P 的注释。
The dtypes are those of a row of the page's table for this SoC.: 各数据类型符合文档页中本 SoC 的表的某一行。
The dtypes are those of a row of the page's table.: 各数据类型符合文档页表中的某一行。
The dtypes are those of a row of the page's tables for this SoC.: 各数据类型符合文档页中本 SoC 的各表的某一行。
The dtypes are those of a row of the page's tables.: 各数据类型符合文档页各表中的某一行。
The dtypes are those of mx, with factors of FLOAT8_E4M3FN.: 各数据类型是 mx 的类型，因子为 FLOAT8_E4M3FN。
The dtypes can be promoted, on the 950 by the table for a tensor and a scalar.: 数据类型可以提升；在 950 上按张量与标量的提升表进行。
The dtypes in the list can be promoted to a common one.: 列表中的各数据类型可以提升为同一类型。
The dtypes of the input and both scalars can be promoted to a common one.: 输入与两个标量的数据类型可以提升为同一类型。
The dtypes of the input and the value can be promoted to a common one.: 输入与 value 的数据类型可以提升为同一类型。
The dtypes of the other weights, the tokens, the caches and the query are those of the mode of quantisation.: 其余权重、token、各缓存和查询的数据类型是该量化模式规定的类型。
The dtypes of the tensor and the scalar can be promoted to a common one.: 张量与标量的数据类型可以提升为同一类型。
The dtypes of the two inputs can be promoted to a common one.: 两个输入的数据类型可以提升为同一类型。
The elements are in ascending order.: 元素按升序排列。
The entries of blockTable that are in use name blocks of the cache.: blockTable 中被用到的各项指向缓存中的块。
The experts fall into groupCount equal groups, and kGroup is from 1 to groupCount.: 专家均分为 groupCount 个分组，kGroup 在 1 至 groupCount 之间。
The exponent has a dtype that the page lists for this SoC.: 指数的数据类型属于文档页为本 SoC 列出的类型。
The exponent is less than 2^31 from 0.: 指数的绝对值小于 2^31。
The factors have one batch and one k, and neither is empty.: 两个因子的批次和 k 相同，且都不为空。
The factors have one batch, and neither is empty.: 两个因子的批次相同，且都不为空。
The features have 2 axes.: 特征有 2 个轴。
The first axis may be empty.: 第一个轴可以为空。
The first number of tuningConfig, the rows that a group is expected to have, is from 0 to m.: tuningConfig 的第一个数，即每个分组的预期行数，在 0 至 m 之间。
The flag for the counts is 0, 1 or 2.: 计数的标志为 0、1 或 2。
The floating inputs and the outputs are FLOAT16 or BF16.: 浮点输入和各输出为 FLOAT16 或 BF16。
The floating inputs have a dtype that the page lists.: 浮点输入的数据类型属于文档页列出的类型。
The floating inputs have the same dtype.: 各浮点输入的数据类型相同。
The format has as many axes as the input, and is ND from 6 axes up.: 格式的轴数与输入相同；6 个轴及以上时为 ND。
The format is ND with 3 axes and NCHW with 4, as edition 8.5 says. No page gives the others a meaning.: 如 8.5 版所述，3 个轴时格式为 ND，4 个轴时为 NCHW。没有文档页给出其他格式的含义。
The formula holds for an order that is finite and not 0.: 公式适用于有限且不为 0 的阶数。
The formulas hold for betas from 0 to under 1.: 公式适用于不小于 0 且小于 1 的各 beta。
The forward operator, whose indices these are, takes no padding of more than half of the kernel's size.: 给出这些索引的正向算子，不接受超过核大小一半的填充。
The fully quantised products of the 950, as this edition describes them.: 本版本所描述的 950 上的全量化乘法。
The gradient and each weight can be stretched to the shape of the input.: 梯度和每个权重都可以扩展到输入的形状。
The gradient and the output have a dtype that the page lists for this SoC.: 梯度与输出的数据类型属于文档页为本 SoC 列出的类型。
The gradient and the weight have the axes of the input, and the gradient has the output's channels.: 梯度和权重的轴数与输入相同，梯度的通道数与输出相同。
The gradient has at least 2 axes, and the indices at least 1.: 梯度至少有 2 个轴，索引至少有 1 个。
The gradient has the N of the input, and after C the lengths of the forward result.: 梯度的 N 与输入相同，C 之后各轴的长度与正向结果相同。
The gradient has the axes of the input, and the same N and C.: 梯度的轴数与输入相同，N 和 C 也相同。
The gradient has the dtype of the input.: 梯度的数据类型与输入相同。
The gradient has the format of the input.: 梯度的格式与输入相同。
The gradient has the shape of the input.: 梯度的形状与输入相同。
The gradient has the shape of x.: 梯度的形状与 x 相同。
The gradient is contiguous.: 梯度是连续的。
The gradient of an optional input is like that input, and without it null or empty. That of pse may be null.: 可选输入的梯度与该输入一致；没有该输入时为空指针或空张量。pse 的梯度可以为空指针。
The gradient of pse is floating.: pse 的梯度为浮点数。
The gradient of the output has 4 axes.: 输出的梯度有 4 个轴。
The gradient of the output has a dtype that the page lists for this SoC.: 输出梯度的数据类型属于文档页为本 SoC 列出的类型。
The gradient of the output has the dtype, the format and the shape of the input.: 输出梯度的数据类型、格式和形状都与输入相同。
The gradient of the output has the shape of the forward result.: 输出梯度的形状与正向结果相同。
The gradient, the input and the weight have 3 to 5 axes.: 梯度、输入和权重有 3 至 5 个轴。
The gradient, the input and the weight have a dtype that the page lists for this SoC.: 梯度、输入和权重的数据类型属于文档页为本 SoC 列出的类型。
The gradient, the input and the weight have the format NCL, NCHW or NCDHW.: 梯度、输入和权重的格式是 NCL、NCHW 或 NCDHW。
The gradients and the logarithms have a dtype that the page lists.: 各梯度与对数的数据类型属于文档页列出的类型。
The gradients are contiguous.: 各梯度都是连续的。
The gradients have one dtype.: 各梯度的数据类型相同。
The gradients of the rope inputs are FLOAT16 or BF16.: rope 输入的梯度为 FLOAT16 或 BF16。
The group is 0 with scales of one axis, and otherwise [1, 1, 32], or with FLOAT8 times FLOAT4 also [0, 0, 32].: 缩放系数只有一个轴时分组大小为 0，否则为 [1, 1, 32]；FLOAT8 乘 FLOAT4 时也可为 [0, 0, 32]。
The group is [0, 0, 256] in K-G, [1, 128, 128] in G-B, [1, 1, 32] in mx, and that or [0, 0, 32] in T-CG. On the 950 it may be [128, 128, 128] for floats, and in G-B and mx a size may be 0 where the groups are all whole.: 分组大小在 K-G 下为 [0, 0, 256]，在 G-B 下为 [1, 128, 128]，在 mx 下为 [1, 1, 32]，在 T-CG 下与 mx 相同或为 [0, 0, 32]。在 950 上，浮点数可用 [128, 128, 128]；在 G-B 和 mx 下，各分组都完整的方向上大小可为 0。
The group list has an entry for each group, and on the 950 at most 1024.: 分组列表中每个分组对应一项，在 950 上至多 1024 项。
The group list has an entry for each group.: 分组列表中每个分组对应一项。
The group list has one axis, or two if it holds pairs.: 分组列表只有一个轴；存放数对时有两个。
The group list holds the ends of the groups, in order and within the m rows.: 分组列表存放各分组的终点，按顺序排列且不超出 m 行。
The group list is INT64.: 分组列表为 INT64。
The group list is ND. No group has a negative size, and together they are at most k long.: 分组列表为 ND。分组大小均不为负，且总长至多为 k。
The groups have no more rows than x has.: 各分组的总行数不多于 x 的行数。
The groups share the channels equally.: 各分组均分通道。
The groups share the weight's first axis evenly. Unless transposed, its second has a group's input channels.: 各分组均分权重的第一个轴。非转置时，其第二个轴的长度是一个分组的输入通道数。
The heads of the values are a multiple of those of the keys.: 值的头数是键的头数的倍数。
The hidden size, the number of heads and the batch are among those that the page lists.: 隐藏层大小、头数和批次属于文档页列出的取值。
The hidden size, the number of heads and the batch or the tokens are among those that the page lists.: 隐藏层大小、头数以及批次或 token 数属于文档页列出的取值。
The index and the source have as many axes as the input.: 索引和源张量的轴数与输入相同。
The index has an entry for each token, or in the BLK modes for each block of a sequence.: 每个 token 对应索引的一项；在 BLK 模式下，序列的每个块对应一项。
The index has as many axes as the input.: 索引的轴数与输入相同。
The index has at most one axis.: 索引至多有一个轴。
The index is INT32 or INT64.: 索引为 INT32 或 INT64。
The index is INT64.: 索引为 INT64。
The indices and counts that are written are INT32.: 写出的索引和计数为 INT32。
The indices are INT32 or INT64.: 各索引为 INT32 或 INT64。
The indices are INT32.: 各索引为 INT32。
The indices are INT64.: 各索引为 INT64。
The indices can be broadcast together. A BOOL one counts as the list of its true positions.: 各索引可以相互广播。BOOL 索引视同其为真的位置的列表。
The indices fit the buffer of one core.: 索引能放入一个核的缓冲区。
The indices have a dtype that the page lists for this SoC.: 索引的数据类型属于文档页为本 SoC 列出的类型。
The indices have a dtype that the page lists.: 索引的数据类型属于文档页列出的类型。
The indices have at least 2 axes.: 索引张量至少有 2 个轴。
The indices have at most 2 axes.: 索引张量至多有 2 个轴。
The indices have the format of the input.: 索引的格式与输入相同。
The indices have the shape of gradOutput.: 索引的形状与 gradOutput 相同。
The indices lie within the cache. The page does not say what two tokens leave in one place.: 索引都在缓存范围内。文档页未说明两个 token 写入同一位置时留下什么。
The indices may be cast to another dtype than INT32 or INT64.: 索引可以转换为 INT32 或 INT64 以外的数据类型。
The indices, the block table and the lengths are INT32.: 索引、块表和长度为 INT32。
The input and both gradients have a dtype that the page lists for this SoC.: 输入与两个梯度的数据类型属于文档页为本 SoC 列出的类型。
The input and its gradients have 2 to 8 axes.: 输入及其各梯度有 2 至 8 个轴。
The input and its gradients have a format that the page lists for this SoC.: 输入及其各梯度的格式属于文档页为本 SoC 列出的格式。
The input and the index have at most 8 axes.: 输入和索引至多有 8 个轴。
The input and the output have 2 to 8 axes.: 输入和输出有 2 至 8 个轴。
The input and the output have a format that the page lists for this SoC.: 输入和输出的格式属于文档页为本 SoC 列出的格式。
The input and the outputs have a dtype that the page lists.: 输入与各输出的数据类型属于文档页列出的类型。
The input and the target have an axis.: 输入和目标值都至少有一个轴。
The input can be cast to the dtype of the output.: 输入可以转换为输出的数据类型。
The input can be cast to the dtype that the dtype argument names.: 输入可以转换为参数 dtype 指定的类型。
The input gradient of a transposed convolution in HIFLOAT8 or FLOAT8_E4M3FN.: HIFLOAT8 或 FLOAT8_E4M3FN 转置卷积的输入梯度。
The input has 1 to 8 axes.: 输入有 1 至 8 个轴。
The input has 2 axes.: 输入有 2 个轴。
The input has 2 to 8 axes, if it has any.: 输入若有轴，则有 2 至 8 个。
The input has 2 to 8 axes, unless it is empty.: 输入不为空时，有 2 至 8 个轴。
The input has 2 to 8 axes.: 输入有 2 至 8 个轴。
The input has 3 or 4 axes.: 输入有 3 或 4 个轴。
The input has 4 axes.: 输入有 4 个轴。
The input has a dtype that the page lists for this SoC.: 输入的数据类型属于文档页为本 SoC 列出的类型。
The input has a format that the page lists for this SoC.: 输入的格式属于文档页为本 SoC 列出的格式。
The input has an axis.: 输入至少有一个轴。
The input has at least one channel.: 输入至少有一个通道。
The input has at most 8 axes.: 输入至多有 8 个轴。
The input has from 1 to 8 axes.: 输入有 1 至 8 个轴。
The input has from 1 to under 2^24 elements.: 输入的元素数不少于 1 且少于 2^24。
The input has the ND format.: 输入的格式是 ND。
The input has the format NCHW or NCL.: 输入的格式是 NCHW 或 NCL。
The input has the format ND, which the page lists, or with 4 axes NCHW, which the page's own sample has.: 输入的格式是文档页列出的 ND；有 4 个轴时也可为文档页自己的示例所用的 NCHW。
The input holds no NaN and no -inf.: 输入不含 NaN 和 -inf。
The input is not empty.: 输入不为空。
The input is one row of classes or a batch of them.: 输入是一行类别，或由这样的行组成的一个批次。
The input lists have the same shapes, or on the 950 the same sizes.: 各输入列表的形状相同；在 950 上元素数相同即可。
The input lists have the same shapes.: 各输入列表的形状相同。
The input's H and W are at most 4096, and the kernel's D, H and W at most 255.: 输入的 H 和 W 至多为 4096，卷积核的 D、H 和 W 至多为 255。
The input's H is not empty.: 输入的 H 不为空。
The input's channels are the weight's second axis times groups, or if transposed its first axis.: 输入的通道数等于权重第二个轴的长度乘以 groups；转置时等于其第一个轴的长度。
The input, the weight and the output have 3 to 5 axes.: 输入、权重和输出有 3 至 5 个轴。
The input, the weight and the output have a format that the page lists for this SoC.: 输入、权重和输出的格式属于文档页为本 SoC 列出的格式。
The inputs agree in the numbers of tokens, sequences and heads, and in the sizes of a key and a value.: 各输入的 token 数、序列数和头数一致，键和值的大小也一致。
The inputs broadcast to the shape of the tensor that the result replaces.: 各输入广播后的形状，就是被结果覆盖的张量的形状。
The inputs have the ND format.: 各输入的格式都是 ND。
The inputs have the same dtype.: 各输入的数据类型相同。
The inputs may be FLOAT8, with their scales.: 输入可以为 FLOAT8，并带有各自的缩放系数。
The inputs that are no indices have one dtype.: 索引以外的各输入的数据类型相同。
The inputs, the bias and C are all floating or all integers. A change of kind needs a scale.: 输入、偏置和 C 同为浮点数或同为整数。类别不同时需要缩放系数。
The kernel's L, H and W are at most 255, on A2 and A3 unless transposed, and on the 950 if transposed.: 卷积核的 L、H 和 W 至多为 255：在 A2 和 A3 上适用于非转置时，在 950 上适用于转置时。
The key and the value have a dtype that the page lists for this SoC.: 键与值的数据类型属于文档页为本 SoC 列出的类型。
The key cache has 4 or 5 axes.: 键缓存有 4 或 5 个轴。
The key has 3 or 4 axes, and the value 0, 3 or 4.: 键有 3 或 4 个轴，值有 0、3 或 4 个。
The key has 3 or 4 axes.: 键有 3 或 4 个轴。
The key has the shape of the query, but for the number of heads.: 除头数外，键的形状与查询相同。
The key may be FLOAT4.: 键可以为 FLOAT4。
The key, the value and the slots have the same tokens, and the first two the same heads.: 键、值和槽位的 token 数相同，前两者的头数也相同。
The keys and the values have the dtype of the query, and so have the weights unless they are FLOAT.: 键和值的数据类型与查询相同；权重不是 FLOAT 时也是如此。
The keys are BSND, TND or PA_BSND.: 键为 BSND、TND 或 PA_BSND。
The labels have the shape and the dtype of the features.: 标签的形状和数据类型与特征相同。
The last axes of x1 and x2 are at most 65535 long, except on A2 and A3 for INT8 with a scale for each token.: x1 和 x2 的最后一轴长度至多为 65535，但 A2 和 A3 上每个 token 一个缩放系数的 INT8 除外。
The last axes of x1 and x2 are at most 65535 long, except on A2 and A3 for INT8 with an x1Scale.: x1 和 x2 的最后一轴长度至多为 65535，但 A2 和 A3 上带 x1Scale 的 INT8 除外。
The last axes of x1 and x2 are at most 65535 long.: x1 和 x2 的最后一轴长度至多为 65535。
The last axis in memory of a 4-bit tensor is even, and so is n in a list of INT4 weights. With FLOAT4, k is not 2. Blocks divide k, and are even if the weight is transposed or x is INT4. INT4 times INT4 has an n that is a multiple of 8, and if the weight is transposed, blocks that are multiples of 64.: 4 位张量在内存中的最后一轴长度为偶数，INT4 权重列表中的 n 也是偶数。类型为 FLOAT4 时，k 不为 2。块大小整除 k，且权重转置或 x 为 INT4 时为偶数。INT4 乘 INT4 时 n 是 8 的倍数；若权重转置，块大小是 64 的倍数。
The last axis in memory of x, and that of each weight, is at most 65535 long.: x 及每个权重在内存中的最后一轴长度至多为 65535。
The last axis of self is as long as the last but one of mat2.: self 的最后一轴与 mat2 的倒数第二轴等长。
The last axis of x has an even length.: x 的最后一轴长度为偶数。
The last axis of x is a multiple of 32.: x 的最后一轴长度是 32 的倍数。
The last axis of x1, and that of x2, is at most 65535 long.: x1 的最后一轴和 x2 的最后一轴，长度都至多为 65535。
The last axis takes at least 32 bytes.: 最后一轴至少占 32 字节。
The layout is 1 for BSND or 4 for TND, or on the 950 also 2 for SBND or 3 for BNSD.: 排布为 1 表示 BSND，为 4 表示 TND；在 950 上还可为 2 表示 SBND，或为 3 表示 BNSD。
The layout is 1 for BSND or 4 for TND.: 排布为 1 表示 BSND，为 4 表示 TND。
The layout of INT4 weights that the second number of tuningConfig asks for.: tuningConfig 的第二个数所要求的 INT4 权重排布。
The layout of the cache is one that the page lists.: 缓存的排布是文档页列出的排布之一。
The layouts hold, with heads of 512 and ropes of 64. The keys have one head, and a token one list.: 各张量符合其排布，头大小为 512，rope 大小为 64。键只有一个头，每个 token 只有一个列表。
The length of each axis of the input fits INT32.: 输入各轴的长度都能用 INT32 表示。
The lengths add up to the number of tokens, from 0, and each sequence ends inside its row of the table.: 各长度从 0 起累加到 token 数，且每个序列都在表中属于它的那一行内结束。
The lengths add up to the number of tokens. The page gives no last state for a sequence without any.: 各长度之和等于 token 数。文档页没有给出不含 token 的序列的最终状态。
The lengths and the indices are INT32.: 长度和索引为 INT32。
The lengths are INT32.: 各长度为 INT32。
The lengths are running totals that end with the last token, and each sequence has indices for its blocks.: 各长度是累计值，止于最后一个 token，且每个序列的各块都有索引。
The lengths of the keys lie within them, or within the block table. For TND they are running totals.: 键的各长度不超出键本身或块表的范围。在 TND 下它们是累计值。
The lengths of the query lie within it. For TND they are running totals that end with its last token.: 查询的各长度不超出查询的范围。在 TND 下它们是累计值，止于其最后一个 token。
The lengths of x, weight and out are a row of the table of group types that this mode has, with its splitItem.: x、weight 和 out 的长度连同 splitItem，符合分组类型表中该模式具有的某一行。
The lengths of x, weight and out are a row of the table of group types that this mode has, with its splitItem. Groups along k have no bias.: x、weight 和 out 的长度连同 splitItem，符合分组类型表中该模式具有的某一行。沿 k 分组时没有偏置。
The lengths, the places of the states and the counts of accepted tokens are INT32.: 长度、状态的位置和被接受的 token 数为 INT32。
The limit is positive.: 界限为正。
The list has at most 32 tensors, or at most 511 if dim is 0.: 列表至多含 32 个张量；dim 为 0 时至多 511 个。
The list has at most 32 tensors.: 列表至多含 32 个张量。
The list of strides is not empty.: 步长列表不为空。
The lists are equally long.: 各列表等长。
The lists have one dtype, or one is FLOAT and the other FLOAT16, or FLOAT is copied to BF16.: 各列表的数据类型相同，或一个为 FLOAT 而另一个为 FLOAT16，或由 FLOAT 复制到 BF16。
The lists have one dtype.: 各列表的数据类型相同。
The logarithms are FLOAT.: 各对数为 FLOAT。
The logarithms of the decays are FLOAT.: 衰减率的对数为 FLOAT。
The logarithms of the decays are ND, with one for each token and head.: 衰减率的对数为 ND，每个 token 的每个头对应一个。
The logits have two axes, and p and k one element for each row.: logits 有两个轴，每行对应 p 和 k 的各一个元素。
The logits have two axes, at least one row, and from 1 to 2^20 columns.: logits 有两个轴，至少一行，列数为 1 至 2^20。
The mask has 3 elements.: 掩码有 3 个元素。
The mask has a bit for each element, in whole groups of 128 bits.: 每个元素对应掩码的一位，掩码由完整的 128 位组构成。
The mask has one axis.: 掩码只有一个轴。
The mask has the shape that the forward operator gives it.: 掩码的形状是正向算子给出的形状。
The mask is BOOL or UINT8.: 掩码为 BOOL 或 UINT8。
The mask is BOOL.: 掩码为 BOOL。
The mask is UINT8.: 掩码为 UINT8。
The mask is contiguous and starts where its storage does, as the forward operator writes it.: 掩码是连续的，且从其存储的起点开始，与正向算子写出的一致。
The mask is contiguous, and starts where its storage does.: 掩码是连续的，且从其存储的起点开始。
The mask of dropout has one axis, and a bit for each score.: dropout 的掩码只有一个轴，每个分数对应一位。
The mask of dropout is UINT8.: dropout 的掩码为 UINT8。
The mean and rstd have an element for each row.: 每行对应均值和 rstd 的各一个元素。
The mean and rstd have one dtype, which is at least as wide as that of the input.: 均值与 rstd 的数据类型相同，且位宽不小于输入的类型。
The mean and rstd have the shape of the input, with length 1 on each normalised axis.: 均值和 rstd 的形状与输入相同，但被归一化的各轴长度为 1。
The mode is half, or on the 950 also interleave or quarter.: 模式为 half；在 950 上也可为 interleave 或 quarter。
The mode is one that the page lists.: 模式是文档页列出的模式之一。
The modes are those of one of the page's scenes for this SoC.: 各模式符合文档页为本 SoC 给出的某个场景。
The modes of the weights and of the cache are a pair that the page lists for this SoC.: 权重与缓存的模式是文档页为本 SoC 列出的一种搭配。
The moments and the gradient have the dtype of the weights.: 各阶矩和梯度的数据类型与权重相同。
The moments and the gradient have the shape of the weights, and with amsgrad so has the greatest v.: 各阶矩和梯度的形状与权重相同；使用 amsgrad 时，v 的最大值也是如此。
The number of steps is not negative.: 步数不为负。
The numbers of outputSize, and the last two of inputSize, are at least 1.: outputSize 中的各数以及 inputSize 的最后两个数都不小于 1。
The offset has the shape of antiquantScale.: 偏移的形状与 antiquantScale 相同。
The offset is (1) or (n).: 偏移为 (1) 或 (n)。
The offset is (1), (n) or (1, n), where n is that of the scale unless there is one scale.: 偏移为 (1)、(n) 或 (1, n)；除非缩放系数只有一个，否则 n 与缩放系数的相同。
The offset is a multiple of 4.: 偏移是 4 的倍数。
The operands and the output are FLOAT16 or BF16.: 各操作数和输出为 FLOAT16 或 BF16。
The operands and the output have one dtype.: 各操作数与输出的数据类型相同。
The operands, the lengths and the values have the ND format.: 各操作数、长度和值的格式都是 ND。
The operator is promised on the SoCs that its page marks as supported.: 算子仅在其文档页标为支持的 SoC 上有承诺。
The other scales and factors are FLOAT.: 其余缩放系数和因子为 FLOAT。
The other tensors are ND too.: 其余张量也为 ND。
The output has a dtype that the page lists for this SoC.: 输出的数据类型属于文档页为本 SoC 列出的类型。
The output has a listed dtype, or another that the result can be cast to.: 输出为列出的数据类型，或结果可以转换到的其他类型。
The output has an element for each step.: 每一步对应输出的一个元素。
The output has at most 8 axes.: 输出至多有 8 个轴。
The output has one axis, with an element for each step that starts before the end.: 输出只有一个轴，每个起点在终点之前的步对应一个元素。
The output has room for the position of every element.: 输出的空间足以存放每个元素的位置。
The output has sparseCount elements for each token.: 每个 token 对应输出的 sparseCount 个元素。
The output has the N and C of the input.: 输出的 N 和 C 与输入相同。
The output has the ND format.: 输出的格式是 ND。
The output has the axes of the indices, and one more.: 输出具有索引张量的各轴，另加一个轴。
The output has the axes of the input, in the order of dims.: 输出的各轴是输入的各轴按 dims 的顺序排列。
The output has the batch, the rows of self and the columns of mat2.: 输出的形状由批次、self 的行数和 mat2 的列数组成。
The output has the dtype of the input, or of the parts of a complex input.: 输出的数据类型与输入相同；输入为复数时，与其实部、虚部相同。
The output has the dtype of the input.: 输出的数据类型与输入相同。
The output has the dtype that self and mat2 are promoted to, or is FLOAT for two factors of one 16-bit dtype.: 输出为 self 与 mat2 提升后的数据类型；两个因子为同一种 16 位类型时，也可为 FLOAT。
The output has the dtype that the dtype argument names.: 输出的数据类型是参数 dtype 指定的类型。
The output has the format of the input, unless that is ND.: 输入的格式不是 ND 时，输出的格式与之相同。
The output has the format of the input.: 输出的格式与输入相同。
The output has the promoted dtype, or is FLOAT.: 输出为提升后的数据类型，或为 FLOAT。
The output has the promoted dtype.: 输出为提升后的数据类型。
The output has the rows of self and the columns of mat2.: 输出的行数与 self 相同，列数与 mat2 相同。
The output has the shape [1].: 输出的形状为 [1]。
The output has the shape of the exponent.: 输出的形状与指数相同。
The output has the shape of the index.: 输出的形状与索引相同。
The output has the shape of the input, but along dim one element for each index.: 输出的形状与输入相同，但 dim 轴上每个索引对应一个元素。
The output has the shape of the input, with an element along dim for each step.: 输出的形状与输入相同，但 dim 轴上每一步对应一个元素。
The output has the shape of the input, with the length along dim times the count.: 输出的形状与输入相同，但 dim 轴的长度乘以次数。
The output has the shape of the input, with the reduced axes removed or kept at length 1.: 输出的形状与输入相同，但被归约的轴或去掉，或保留为长度 1。
The output has the shape of the input, with the widths added to the last axis.: 输出的形状与输入相同，但最后一轴加上了两个宽度。
The output has the shape of the input.: 输出的形状与输入相同。
The output has the shape of the inputs, with the length of the list as a new axis at dim.: 输出的形状是在输入形状的 dim 处插入一个新轴，其长度为列表的长度。
The output has the shape of the inputs, with the sum of their lengths along dim.: 输出的形状与各输入相同，但 dim 轴的长度是它们之和。
The output has the shape of the product.: 输出的形状是乘积的形状。
The output has the shape of the tensor.: 输出的形状与该张量相同。
The output has the shape that the condition and the two inputs broadcast to.: 输出的形状是条件与两个输入广播后的形状。
The output has the shape that the inputs broadcast to.: 输出的形状是各输入广播后的形状。
The output has the shape that the two inputs broadcast to.: 输出的形状是两个输入广播后的形状。
The output of an empty input is not complex.: 输入为空时，输出不是复数。
The outputs have sparseCount elements for each token. Values that are not asked for may have none.: 每个 token 对应各输出的 sparseCount 个元素。未要求输出的值可以没有元素。
The outputs have their shapes. Statistics that are not asked for may be empty.: 各输出具有规定的形状。未要求输出的统计量可以为空。
The page allows a count of 0 in its text, and refuses it in its table of errors.: 文档页的正文允许次数为 0，错误码表却予以拒绝。
The page allows a non-contiguous view for the inputs only.: 文档页只允许输入是非连续视图。
The page allows a view for the inputs only.: 文档页只允许输入是视图。
The page allows a view for the output only.: 文档页只允许输出是视图。
The page allows any listed output, but also gives an error if it cannot be promoted with the input.: 文档页允许任何列出的输出类型，却又规定它不能与输入一起提升时报错。
The page allows no view for the offset, the bias and out, nor for the scales outside mx.: 文档页不允许偏移、偏置和 out 是视图，在 mx 以外也不允许缩放系数是视图。
The page allows no view for the scales, the offset and the bias.: 文档页不允许缩放系数、偏移和偏置是视图。
The page allows no view for the scales, x2Offset and the bias.: 文档页不允许缩放系数、x2Offset 和偏置是视图。
The page allows no view for x2Offset, the bias and out.: 文档页不允许 x2Offset、偏置和 out 是视图。
The page allows rank 0, but gives no result where there is no axis to halve.: 文档页允许 0 维，但没有给出无轴可对半切分时的结果。
The page both allows the 950 an empty x or weight, and lists that as an error.: 文档页既允许 950 上的 x 或权重为空，又把这种情况列为错误。
The page both asks for the lengths of packed sequences and rules them out.: 文档页既要求给出紧凑排列的序列的长度，又不允许给出。
The page both promotes the factors and refuses tensors of unlike dtypes. It is clear only on one dtype, and on FLOAT beside two factors of one 16-bit dtype.: 文档页既对因子做类型提升，又拒绝数据类型不同的张量。只有类型全部相同，以及 FLOAT 搭配两个同为一种 16 位类型的因子，这两种情况是明确的。
The page calls x1Scale optional, and also names it among the null pointers that are an error.: 文档页称 x1Scale 是可选的，却又把它列入为空指针即报错的参数。
The page describes no call in which y or offset has another format than x.: 文档页没有描述 y 或 offset 的格式与 x 不同的调用。
The page describes no call whose three inputs differ in dtype.: 文档页没有描述三个输入数据类型不同的调用。
The page describes no cast, so the output has the promoted dtype.: 文档页没有描述类型转换，因此输出为提升后的数据类型。
The page describes only an input, a weight and an output with one rank, and the format that has as many axes.: 文档页只描述了输入、权重和输出轴数相同，且格式的轴数与之一致的情况。
The page describes preTokens and nextTokens only at their greatest value.: 文档页只描述了 preTokens 和 nextTokens 取最大值的情况。
The page does not allow a non-contiguous index.: 文档页不允许索引非连续。
The page does not allow a non-contiguous mask.: 文档页不允许掩码非连续。
The page does not allow a non-contiguous output.: 文档页不允许输出非连续。
The page does not allow a non-contiguous view for other.: 文档页不允许 other 是非连续视图。
The page does not describe a list without tensors.: 文档页没有描述不含张量的列表。
The page does not describe a negative width.: 文档页没有描述负的宽度。
The page does not describe learnableSink.: 文档页没有描述 learnableSink。
The page does not give the order of four pads.: 文档页未给出四个填充值的顺序。
The page does not let the source be non-contiguous.: 文档页不允许源张量非连续。
The page does not list an NZ weight of INT8 with groups.: 文档页未列出带分组的 NZ 格式 INT8 权重。
The page does not say how a complex result is stored in a real output.: 文档页未说明复数结果如何存入实数输出。
The page does not say how a gradient is converted, if its dtype is not the input's.: 文档页未说明梯度的数据类型与输入不同时如何转换。
The page does not say how a result is stored in a dtype that it cannot be cast to.: 文档页未说明结果如何存入它无法转换到的数据类型。
The page does not say how blocks of INT4 are packed that have an odd length.: 文档页未说明长度为奇数的 INT4 块如何打包。
The page does not say how fractional ends become those of an output of integers.: 文档页未说明带小数的端点如何变成整数输出的端点。
The page does not say how fractions become an output of integers.: 文档页未说明小数如何变成整数输出。
The page does not say how rows of FLOAT4_E2M1 of odd length are packed.: 文档页未说明长度为奇数的 FLOAT4_E2M1 行如何打包。
The page does not say how tokens of 8 bits or fewer are quantised.: 文档页未说明不超过 8 位的 token 如何量化。
The page does not say that the input may be empty.: 文档页没有说输入可以为空。
The page does not say what NCHW means with 3 axes, or NCL with 4.: 文档页未说明 NCHW 用于 3 个轴或 NCL 用于 4 个轴的含义。
The page does not say what NCHW or NHWC means with 3 axes.: 文档页未说明 NCHW 或 NHWC 用于 3 个轴的含义。
The page does not say what a format means that has not as many axes as its tensor.: 文档页未说明格式的轴数与其张量不同时的含义。
The page does not say what a negative count of rows means.: 文档页未说明行数为负的含义。
The page does not say what a negative index means.: 文档页未说明负索引的含义。
The page does not say what a negative pad means.: 文档页未说明填充为负的含义。
The page does not say what a null or an empty range means.: 文档页未说明范围为空指针或为空的含义。
The page does not say what a reserved input means, or an optional one that is empty or has no axes.: 文档页未说明预留输入的含义，也未说明可选输入为空或没有轴的含义。
The page does not say what a sparse mode does without a mask.: 文档页未说明没有掩码时稀疏模式的作用。
The page does not say what a transposed weight means whose first axis is not the input's channels.: 文档页未说明转置卷积权重的第一个轴不等于输入通道数时的含义。
The page does not say what an empty kernel means, or what fills the output of an empty input.: 文档页未说明核为空的含义，也未说明输入为空时输出填入什么。
The page does not say what an empty list of axes means.: 文档页未说明轴列表为空的含义。
The page does not say what an empty result means.: 文档页未说明结果为空的含义。
The page does not say what an empty tensor gives.: 文档页未说明空张量会得出什么。
The page does not say what becomes of a finite value beyond the range of the tensor's dtype.: 文档页未说明有限的 value 超出张量数据类型的范围时如何处理。
The page does not say what becomes of a finite value that is beyond the range of the tensor's dtype.: 文档页未说明有限的 value 超出张量数据类型的范围时如何处理。
The page does not say what becomes of a value that cannot be cast to the dtype of the input.: 文档页未说明 value 无法转换为输入的数据类型时如何处理。
The page does not say what becomes of an alpha beyond the range of the input's dtype.: 文档页未说明 alpha 超出输入数据类型的范围时如何处理。
The page does not say what becomes of ends beyond the range of the output's dtype.: 文档页未说明端点超出输出数据类型的范围时如何处理。
The page does not say what becomes of scalars beyond the range of the output's dtype.: 文档页未说明标量超出输出数据类型的范围时如何处理。
The page does not say what dropout does without its mask.: 文档页未说明没有掩码时 dropout 如何进行。
The page does not say what fills the output if H or W is empty.: 文档页未说明 H 或 W 为空时输出填入什么。
The page does not say what groupSize means for scales of one axis on these SoCs.: 文档页未说明在这些 SoC 上，缩放系数只有一个轴时 groupSize 的含义。
The page does not say what happens if the padded input has no room for a window.: 文档页未说明填充后的输入容不下一个窗口时会怎样。
The page does not say what happens if there is no window, or one that holds only padding.: 文档页未说明没有窗口或窗口只含填充时会怎样。
The page does not say what happens unless the output has the dtype that is asked for.: 文档页未说明输出的数据类型与所要求的不同时会怎样。
The page does not say what inference uses without a running mean and variance.: 文档页未说明没有滑动均值和方差时推理使用什么。
The page does not say what is computed without the results of the forward operator.: 文档页未说明没有正向算子的结果时计算什么。
The page does not say what is used without the saved statistics in training, or the running ones in inference.: 文档页未说明训练时没有保存的统计量，或推理时没有滑动统计量，会使用什么。
The page does not say what shape saveMean and saveInvstd have in inference, if not that or none.: 文档页未说明推理时 saveMean 和 saveInvstd 若既非该形状又不为空，应是什么形状。
The page does not say what static quantisation is without a quantScale.: 文档页未说明没有 quantScale 时静态量化是什么。
The page does not say whether a row index of -1 still adds its bias.: 文档页未说明行索引为 -1 时是否仍加上其偏置。
The page does not say whether ceilMode keeps a window that starts beyond the input.: 文档页未说明 ceilMode 是否保留起点在输入之外的窗口。
The page does not speak of an empty x.: 文档页未提及 x 为空的情况。
The page does not speak of empty inputs.: 文档页未提及空输入。
The page does not speak of empty tensors.: 文档页未提及空张量。
The page does not speak of empty weights.: 文档页未提及空权重。
The page gives a result only for an output with the shape of one half of the input.: 文档页只对形状等于输入一半的输出给出了结果。
The page gives a scale both one axis and two, and the 950 none.: 文档页既说缩放系数有一个轴，又说有两个，而在 950 上没有缩放系数。
The page gives conversions for 8-bit floats, but leaves them out of its lists of dtypes.: 文档页给出了 8 位浮点数的转换，却未把它们列入数据类型清单。
The page gives no highest rank, and so promises none above the usual 8.: 文档页未给出最大轴数，因此对超过通常的 8 个轴不作承诺。
The page gives no index for a window that holds only padding.: 文档页没有给出只含填充的窗口的索引。
The page gives no index for an input whose H or W is empty.: 文档页没有给出输入的 H 或 W 为空时的索引。
The page gives no meaning to second zero points without second scales.: 文档页没有给出只有第二组零点而没有第二组缩放系数时的含义。
The page gives no range of ranks and so promises none above the usual 8.: 文档页未给出轴数范围，因此对超过通常的 8 个轴不作承诺。
The page gives no result for a tensor of rank 0 with one of several axes.: 文档页没有给出 0 维张量与多轴张量搭配时的结果。
The page gives no result for an index without coordinates.: 文档页没有给出索引不含坐标时的结果。
The page gives no scale for a row without elements.: 文档页没有给出无元素的行的缩放系数。
The page gives shapes only where the group divides k, and in mx it gives the weight two shapes.: 文档页只给出了分组大小整除 k 时的形状，且在 mx 下为权重给出了两种形状。
The page gives the 950 an x2 in NZ, but not the shape of its blocks.: 文档页允许 950 使用 NZ 格式的 x2，但未给出其分块形状。
The page gives the first positions of the queries and of the keys a meaning together, as one number each.: 文档页只对查询和键的起始位置同时给出、且各为一个数的情况规定了含义。
The page gives the forms without rstdOut for the other SoCs only.: 文档页只对其他 SoC 给出了不带 rstdOut 的形式。
The page gives the lists of lengths a meaning for TND alone.: 文档页只对 TND 规定了长度列表的含义。
The page gives the scales of the tokens one axis, and in another sentence a second of length 1.: 文档页说 token 的缩放系数只有一个轴，另一句却说还有长度为 1 的第二个轴。
The page has modes 0 and 1.: 文档页有模式 0 和 1。
The page has no formula for an infinite p.: 文档页没有给出 p 为无穷大时的公式。
The page lists BOOL and INT64 for selfRef, but not how a fraction would be stored in them.: 文档页为 selfRef 列出了 BOOL 和 INT64，但未说明小数如何存入其中。
The page lists ND too but not how such a weight is read.: 文档页也列出了 ND，但未说明这样的权重如何读取。
The page lists an NZ mat2 of FLOAT, but the entry point that it must come from takes none.: 文档页列出了 FLOAT 的 NZ 格式 mat2，但必须用来生成它的接口不接受该类型。
The page lists complex dtypes for its other tensors, but not for this input.: 文档页为其他张量列出了复数类型，但未为此输入列出。
The page lists no transposed convolution in 3-D for this SoC.: 文档页未为本 SoC 列出三维转置卷积。
The page marks the 310P as supported, but lists no dtypes or modes for it. Only a product of FLOAT16 is graded, with one weight whose n is a multiple of 16.: 文档页把 310P 标为支持，却未为其列出数据类型或模式。只判定 FLOAT16 的乘法，且只有一个权重，其 n 是 16 的倍数。
The page names no format, so only ND is graded.: 文档页未指明格式，因此只判定 ND。
The page names the infinities as extra orders of the 950, and the older page has 0, 1, 2 and 3.: 文档页把正负无穷大列为 950 额外支持的阶数，较早的文档页则有 0、1、2 和 3。
The page neither promises nor refuses INT4 output on the 950.: 文档页对 950 上的 INT4 输出既未承诺，也未拒绝。
The page of SetBias gives the 310P a FLOAT16 bias, but the usage page does not.: SetBias 的文档页允许 310P 使用 FLOAT16 偏置，但使用说明页没有。
The page says nothing of empty tensors.: 文档页对空张量未作任何说明。
The page speaks of no empty input but that of no tokens.: 除没有 token 的情况外，文档页未提及任何空输入。
The page supports only a labelSmoothing of 0.: 文档页只支持 labelSmoothing 为 0。
The page supports only a sorted result.: 文档页只支持已排序的结果。
The page warns that FLOAT and DOUBLE can give different lengths where the steps almost reach the end.: 文档页提醒：步进几乎到达终点时，FLOAT 与 DOUBLE 可能得出不同的长度。
The page's error for the axes of the group list cannot be understood.: 文档页关于分组列表轴数的错误说明无法理解。
The page's sentence on k and n that are no multiples of 16 can be read as a limit.: 文档页关于 k 和 n 不是 16 的倍数的那句话，可以理解为一项限制。
The page's summary lists BF16, and its table does not.: 文档页的概述列出了 BF16，其表格却没有。
The page's two tables disagree on an empty input with one axis.: 文档页的两张表对只有一个轴的空输入说法不一。
The page's two tables disagree on an input without axes.: 文档页的两张表对没有轴的输入说法不一。
The parts are matrices of one shape, with a logarithm for each row.: 各部分是形状相同的矩阵，每行对应一个对数。
The parts have the same dtype.: 各部分的数据类型相同。
The positions are INT64.: 各位置为 INT64。
The promoted dtype can be cast to that of the base.: 提升后的数据类型可以转换为底数的类型。
The promoted dtype is one that the page lists for this SoC.: 提升后的数据类型属于文档页为本 SoC 列出的类型。
The query and the key have the same tokens, and each token one position, or one for each section.: 查询与键的 token 数相同，每个 token 有一个位置，或每个分段各有一个。
The query and the key lie from -1 to 1, beta lies between 0 and 1, and the logarithms are negative.: 查询和键在 -1 至 1 之间，beta 介于 0 和 1 之间，各对数为负。
The query and the keys are INT8, FLOAT8_E4M3FN or HIFLOAT8.: 查询和键为 INT8、FLOAT8_E4M3FN 或 HIFLOAT8。
The query and the keys have their layouts, with heads of 128. The keys have one head, and each head a weight.: 查询和键符合各自的排布，头大小为 128。键只有一个头，查询的每个头对应一个权重。
The query has 8, 16, 24, 32 or 64 heads.: 查询有 8、16、24、32 或 64 个头。
The query has at most 128 heads, and before the 950 a power of two.: 查询至多有 128 个头；在 950 之前，头数是 2 的幂。
The query has at most 64 heads.: 查询至多有 64 个头。
The query is BSND or TND.: 查询为 BSND 或 TND。
The query is quantised if the cache has one scale. With tiles, which have 128 elements and are not NZ or indexed by block, the rope and the scales are in the cache.: 缓存只有一个缩放系数时，查询是量化的。按 tile 量化时，每个 tile 有 128 个元素，不用 NZ，也不按块索引，rope 和缩放系数存放在缓存中。
The query's low rank is 1536 or 2048, and a head has 128 or 192 elements before its rope.: 查询的低秩维度为 1536 或 2048，每个头在 rope 之前有 128 或 192 个元素。
The query's low rank is 1536, and a head has 128 elements before its rope.: 查询的低秩维度为 1536，每个头在 rope 之前有 128 个元素。
The query, the key and beta lie between 0 and 1, and the logarithms are negative.: 查询、键和 beta 介于 0 和 1 之间，各对数为负。
The query, the key and the table have 2 axes.: 查询、键和表都有 2 个轴。
The query, the keys and the values are FLOAT16 or BF16.: 查询、键和值为 FLOAT16 或 BF16。
The range does not end before it starts.: 范围的终点不在起点之前。
The range is not empty.: 范围不为空。
The range of active experts has two ends, from 0 to expertNum.: 激活专家的范围有两个端点，都在 0 至 expertNum 之间。
The reduction is none, mean or sum.: 归约方式为 none、mean 或 sum。
The result can be cast to the dtype of the output.: 结果可以转换为输出的数据类型。
The result can be cast to the dtype of the tensor that it replaces.: 结果可以转换为被它覆盖的张量的数据类型。
The result is accurate for inputs up to 10^7, or 65504 on the 310P and 310B.: 输入不超过 10^7（310P 和 310B 上为 65504）时，结果是准确的。
The result is accurate for inputs up to 10^7, or 65504 on the 310P.: 输入不超过 10^7（310P 上为 65504）时，结果是准确的。
The rope inputs are BF16.: rope 输入为 BF16。
The rope inputs have a dtype that the page lists.: rope 输入的数据类型属于文档页列出的类型。
The ropes and learnableSink are FLOAT16 or BF16.: 各 rope 和 learnableSink 为 FLOAT16 或 BF16。
The round mode is rint, which is the default, or for a 4-bit yOut floor or round.: 舍入模式为默认的 rint；yOut 为 4 位时也可为 floor 或 round。
The round mode is round for HIFLOAT8, and otherwise rint, which is the default.: HIFLOAT8 的舍入模式为 round，其余为默认的 rint。
The same call gives the same bits each time.: 同一调用每次得到逐位相同的结果。
The saved statistics have one axis, with an element for each channel, or in inference with none.: 保存的统计量只有一个轴，每个通道对应一个元素；推理时也可以没有元素。
The saved statistics have one axis, with an element for each channel.: 保存的统计量只有一个轴，每个通道对应一个元素。
The scalar has a dtype that the page lists.: 标量的数据类型属于文档页列出的类型。
The scalar has one element.: 标量只有一个元素。
The scalar has the dtype of the lists, but is FLOAT for BF16.: 标量的数据类型与各列表相同，但列表为 BF16 时是 FLOAT。
The scalar has the dtype of the lists, but is FLOAT for BF16. On the 950, that of FLOAT16 may be FLOAT too.: 标量的数据类型与各列表相同，但列表为 BF16 时是 FLOAT。在 950 上，列表为 FLOAT16 时标量也可为 FLOAT。
The scalar has the dtype of the lists, or FLOAT for BF16, or else 64 bits.: 标量的数据类型与各列表相同，或在列表为 BF16 时是 FLOAT，或者是 64 位类型。
The scalar has the dtype of the lists, or FLOAT for BF16, or else 64 bits. On the 950, that of FLOAT16 may be FLOAT too.: 标量的数据类型与各列表相同，或在列表为 BF16 时是 FLOAT，或者是 64 位类型。在 950 上，列表为 FLOAT16 时标量也可为 FLOAT。
The scalar is FLOAT or DOUBLE, but INT64 for INT32.: 标量为 FLOAT 或 DOUBLE，但对于 INT32 则为 INT64。
The scalar is greater than 0.: 标量大于 0。
The scalars are FLOAT, but INT64 for INT32.: 各标量为 FLOAT，但对于 INT32 则为 INT64。
The scalars are INT64 for INT32, and only then.: 当且仅当类型为 INT32 时，各标量为 INT64。
The scalars have the dtype of the lists.: 各标量的数据类型与各列表相同。
The scale and the offset have no NaN and no infinity.: 缩放系数和偏移不含 NaN 和无穷大。
The scale is (1) or (n).: 缩放系数为 (1) 或 (n)。
The scale is (t) or (1, n), and not empty. On the 950, which has grouped products, it may be (g, n).: 缩放系数为 (t) 或 (1, n)，且不为空。950 有分组乘法，在其上可为 (g, n)。
The scale is INT64 or UINT64.: 缩放系数为 INT64 或 UINT64。
The scale of FLOAT4 weights is (groups, k / 32, n) beside a 16-bit x, and (groups, k / 64, n, 2) beside FLOAT8.: FLOAT4 权重的缩放系数与 16 位的 x 搭配时为 (groups, k / 32, n)，与 FLOAT8 搭配时为 (groups, k / 64, n, 2)。
The scales and the offset are FLOAT, but the scales of an x of 4 or 8 floating bits are FLOAT8_E8M0.: 缩放系数和偏移为 FLOAT，但 x 为 4 位或 8 位浮点数时，缩放系数为 FLOAT8_E8M0。
The scales are (m) and (n). In mx they are (m, b, k / 64, 2) and (b, k / 64, n, 2), the second permuted as x2 is.: 缩放系数为 (m) 和 (n)。在 mx 下为 (m, b, k / 64, 2) 和 (b, k / 64, n, 2)，后者的轴顺序随 x2 重排。
The scales are FLOAT16 or FLOAT.: 缩放系数为 FLOAT16 或 FLOAT。
The scales have the dtype of expandedX, or are FLOAT beside BF16.: 缩放系数的数据类型与 expandedX 相同；与 BF16 搭配时也可为 FLOAT。
The scales of the operands and of the norm are FLOAT, or on the 950 FLOAT8_E8M0.: 各操作数和归一化结果的缩放系数为 FLOAT；在 950 上也可为 FLOAT8_E8M0。
The scales, a fortieth of the scales by row, and ten rows of x take less than 192 KiB.: 各缩放系数、按行缩放系数的四十分之一以及 x 的十行，合计小于 192 KiB。
The scores may be a softplus. The kernel takes its root, and the page's own list of values lacks it.: 分数可以是 softplus。内核会取其平方根，而文档页自己的取值列表中没有这一项。
The second input has a dtype that the page lists for this SoC.: 第二个输入的数据类型属于文档页为本 SoC 列出的类型。
The sections are one of the page's lists, and add up to half a row of the table.: 各分段是文档页列出的列表之一，且总和为表中一行的一半。
The seed and the offset are INT64.: 种子和偏移为 INT64。
The seed and the offset have one axis and one element.: 种子和偏移都只有一个轴、一个元素。
The sequence of each head may be compressed as it is stored.: 每个头的序列可以在存储时压缩。
The shape of gamma is that of the last axes of x.: gamma 的形状与 x 的最后若干轴相同。
The shape of gamma is that of the last axes of x1, and is empty only if x1 has no rows.: gamma 的形状与 x1 的最后若干轴相同，且仅当 x1 没有行时才可为空。
The shape of gamma is that of the last axes of x1.: gamma 的形状与 x1 的最后若干轴相同。
The shape of the noise is reserved.: 噪声的形状是预留参数。
The shapes of the condition and the two inputs can be broadcast together.: 条件与两个输入的形状可以相互广播。
The shapes of the inputs can be broadcast together.: 各输入的形状可以相互广播。
The shapes of the three inputs can be broadcast together.: 三个输入的形状可以相互广播。
The shapes of the two inputs can be broadcast together.: 两个输入的形状可以相互广播。
The sink and the layout of the statistics are reserved.: sink 和统计量的排布是预留参数。
The sink has a value for each head.: 每个头对应 sink 的一个值。
The slope is FLOAT. The page's notes speak of integer slopes, but its table does not list them.: 斜率为 FLOAT。文档页的注释提到整数斜率，但其表格并未列出。
The slots are INT32 or INT64.: 槽位为 INT32 或 INT64。
The slots of a block are a multiple of 32 in number for INT8, and of 16 otherwise. In NZ so are a slot's elements.: 每块的槽位数在 INT8 时是 32 的倍数，否则是 16 的倍数。在 NZ 下，每个槽位的元素数也是如此。
The smoothing scales are reserved on these SoCs, so only a call without them is graded.: 平滑系数在这些 SoC 上是预留参数，因此只判定不带它的调用。
The smoothing scales have the dtype of x.: 平滑系数的数据类型与 x 相同。
The softmax is FLOAT.: softmax 为 FLOAT。
The source and the output have the dtype of the input.: 源张量和输出的数据类型与输入相同。
The source broadcasts to the shape of the destination.: 源张量可以广播到目标张量的形状。
The source can be cast to the dtype of the destination.: 源张量可以转换为目标张量的数据类型。
The source has a dtype that the page mentions.: 源张量的数据类型是文档页提到的类型。
The source has as many axes as the input, unless one of them has none.: 源张量的轴数与输入相同，除非其中之一没有轴。
The source has no axes only if the input has none.: 仅当输入没有轴时，源张量才可以没有轴。
The source has the dtype of the input.: 源张量的数据类型与输入相同。
The space of a FLOAT or INT32 bias in TSCM is aligned to 64 bytes, in address and in size.: 位于 TSCM 的 FLOAT 或 INT32 偏置，其空间的地址和大小都按 64 字节对齐。
The standard deviation is not negative.: 标准差不为负。
The start and the end have one dtype.: 起点与终点的数据类型相同。
The start is not the end.: 起点不等于终点。
The states are contiguous.: 各状态是连续的。
The statistics and the sink are FLOAT.: 统计量和 sink 为 FLOAT。
The statistics are FLOAT.: 统计量为 FLOAT。
The statistics are [B, N, Sq, 8], or for TND [T, N, 8] or [N, T, 8].: 统计量为 [B, N, Sq, 8]，TND 下为 [T, N, 8] 或 [N, T, 8]。
The statistics are [B, N, Sq, 8], or for TND [T, N, 8].: 统计量为 [B, N, Sq, 8]，TND 下为 [T, N, 8]。
The statistics are [B, N, Sq, 8].: 统计量为 [B, N, Sq, 8]。
The statistics are [T, N, 8] or [N, T, 8].: 统计量为 [T, N, 8] 或 [N, T, 8]。
The statistics are [T, N, 8].: 统计量为 [T, N, 8]。
The step does not lead away from the end.: 步长的方向不背离终点。
The step is greater than 0.: 步长大于 0。
The step is not 0.: 步长不为 0。
The storage of a weight has the axes of NZ. Its format is taken to be that, whatever it is.: 权重的存储具有 NZ 的各轴。无论其格式是什么，都视为 NZ。
The storage of the weight has five axes.: 权重的存储有五个轴。
The storage of the weight has the five axes of NZ. Its format is taken to be that, whatever it is.: 权重的存储具有 NZ 的五个轴。无论其格式是什么，都视为 NZ。
The table allows an empty tensor, but the constraints make every length positive.: 表格允许空张量，但约束条件要求每个长度都为正。
The table and the output have a dtype that the page lists for this SoC.: 表与输出的数据类型属于文档页为本 SoC 列出的类型。
The table gives INT4 an x2Offset, for which the formulas have no case.: 表格允许 INT4 带 x2Offset，但公式没有涵盖这种情况。
The table has 2 axes.: 表有 2 个轴。
The table of errors refuses a BF16 axis of length 1 on every SoC, but the text only on A2 and A3.: 错误码表在所有 SoC 上拒绝长度为 1 的 BF16 轴，而正文仅在 A2 和 A3 上拒绝。
The table, the lengths and the offsets are INT32, or on the 950 INT64.: 表、长度和偏移为 INT32；在 950 上也可为 INT64。
The table, the lengths and the offsets are contiguous.: 表、长度和偏移都是连续的。
The target and the output have the shape of the input.: 目标值和输出的形状与输入相同。
The target and the updates have a dtype that the page lists for this SoC.: 目标张量与更新值的数据类型属于文档页为本 SoC 列出的类型。
The target has 1 to 8 axes.: 目标张量有 1 至 8 个轴。
The target has the shape of the input.: 目标值的形状与输入相同。
The target is INT32 or INT64.: 目标值为 INT32 或 INT64。
The target is INT64, INT32 or UINT8.: 目标值为 INT64、INT32 或 UINT8。
The target is INT64.: 目标值为 INT64。
The tensor that is replaced has a dtype that the page lists for this SoC.: 被覆盖的张量的数据类型属于文档页为本 SoC 列出的类型。
The tensors have one dtype.: 各张量的数据类型相同。
The tensors in the list agree on every axis but dim.: 列表中的张量除 dim 外各轴长度一致。
The tensors in the list have one shape.: 列表中的张量形状相同。
The tensors of a list have one dtype.: 同一列表中的张量数据类型相同。
The tensors of out are contiguous.: out 中的张量都是连续的。
The three activation inputs and the last two outputs are null.: 三个激活输入和最后两个输出为空指针。
The three tensors have one dtype.: 三个张量的数据类型相同。
The threshold has a dtype that the page lists for this SoC.: 阈值的数据类型属于文档页为本 SoC 列出的类型。
The tiling has isBias set to 1.: tiling 中的 isBias 设为 1。
The tokens and the caches have the same dtype.: token 与各缓存的数据类型相同。
The tokens and the weights may be HIFLOAT8.: token 和权重可以为 HIFLOAT8。
The tokens have the dtype of their cache, and the integers one dtype. So have the caches, but that the 950 allows FLOAT8_E4M3FN keys beside 16-bit floats.: token 的数据类型与其缓存相同，各整数张量的数据类型相同。各缓存的数据类型也相同，但 950 允许 FLOAT8_E4M3FN 的键与 16 位浮点数搭配。
The tokens, beta, the states and the output are BF16.: token、beta、各状态和输出为 BF16。
The tokens, the NZ weights, the cache, the query and its norm are BF16 or INT8, or on the 950 8-bit floats.: token、NZ 权重、缓存、查询及其归一化结果为 BF16 或 INT8；在 950 上也可为 8 位浮点数。
The total of the weights has the shape [1].: 权重总和的形状为 [1]。
The two axes that are summed over have one length.: 被求和的两个轴等长。
The two batches are of one size, or one of them is 1.: 两个批次大小相同，或其中之一为 1。
The two inputs have one dtype.: 两个输入的数据类型相同。
The two inputs have one shape.: 两个输入的形状相同。
The two pads of an axis add up to no more than the kernel's size.: 一个轴的两个填充值之和不超过核大小。
The two rope inputs have the shapes of query and key but for their head size. That and D are multiples of 8, and it is no greater than that of value.: 除头大小外，两个 rope 输入的形状与 query 和 key 相同。该头大小和 D 都是 8 的倍数，且它不大于 value 的头大小。
The two rope inputs have the shapes of query and key, but a head size of 64 where those have 128.: 两个 rope 输入的形状与 query 和 key 相同，但头大小为 64，而后两者为 128。
The updates have the axes of the indices but the last, and then those of the target that are not indexed.: 更新值的各轴依次是索引张量除最后一轴外的各轴，以及目标张量未被索引的各轴。
The updates have the dtype of the data.: 更新值的数据类型与数据相同。
The updates have the dtype of the target.: 更新值的数据类型与目标张量相同。
The updates have the rank of the data.: 更新值的轴数与数据相同。
The updates have the shape of the data, but may be shorter along the first axis and along axis.: 更新值的形状与数据相同，但第一个轴和 axis 轴可以较短。
The usage page too lists the position of the bias for this SoC.: 使用说明页也为本 SoC 列出了该偏置位置。
The value can be cast to the dtype of the tensor.: value 可以转换为张量的数据类型。
The value can be cast to the promoted dtype.: value 可以转换为提升后的数据类型。
The value has a dtype that the page lists for this SoC.: value 的数据类型属于文档页为本 SoC 列出的类型。
The value has a dtype that the page lists.: value 的数据类型属于文档页列出的类型。
The value has the dtype of the input.: value 的数据类型与输入相同。
The values can be broadcast to the shape of the indexed part.: 各值可以广播到被索引部分的形状。
The values have the dtype of the input.: 各值的数据类型与输入相同。
The values have the format of the input.: 各值的格式与输入相同。
The vendor's rules for casting leave out floats of 8 bits or fewer.: 厂商的类型转换规则未涉及不超过 8 位的浮点数。
The weight and the bias have one dtype, which is that of the input or FLOAT.: 权重与偏置的数据类型相同，且与输入相同或为 FLOAT。
The weight and the bias have the shape normalizedShape.: 权重与偏置的形状为 normalizedShape。
The weight and the running statistics have one axis, with an element for each channel.: 权重和滑动统计量只有一个轴，每个通道对应一个元素。
The weight can be cast to the dtype of the start.: 权重可以转换为起点的数据类型。
The weight has 2 to 6 axes.: 权重有 2 至 6 个轴。
The weight has a format that the page lists for this SoC.: 权重的格式属于文档页为本 SoC 列出的格式。
The weight has the dtype of the input.: 权重的数据类型与输入相同。
The weight is FLOAT.: 权重为 FLOAT。
The weight is ND if it is FLOAT, if x has 16 bits and it has fewer, or if out is INT8.: 权重为 FLOAT，或 x 为 16 位而权重位数更少，或 out 为 INT8 时，权重为 ND。
The weight is ND or NZ, but on the 950 NZ only with four bits.: 权重为 ND 或 NZ，但在 950 上只有 4 位的才可为 NZ。
The weight is NZ, or ND with three axes. Every other tensor is ND.: 权重为 NZ，或为有三个轴的 ND。其余张量都为 ND。
The weight is NZ.: 权重为 NZ。
The weight is contiguous, and NZ unless it has the shape of its blocks. Every other tensor is ND.: 权重是连续的，且除非采用分块形状，否则为 NZ。其余张量都为 ND。
The weight is not transposed.: 权重不转置。
The weight, the bias and the running statistics have one axis, with an element for each channel.: 权重、偏置和滑动统计量只有一个轴，每个通道对应一个元素。
The weights are FLOAT16 or BF16.: 权重为 FLOAT16 或 BF16。
The weights are FLOAT16, BF16 or FLOAT.: 权重为 FLOAT16、BF16 或 FLOAT。
The weights have 1 to 8 axes.: 权重有 1 至 8 个轴。
The weights, the gammas, the sines and the cosines fit the tokens and the heads.: 各权重、各 gamma、正弦和余弦与 token 和头相匹配。
The width of the range fits the dtype.: 范围的宽度能用该数据类型表示。
There are 0, 1, 2 or 4 pads.: 填充值有 0、1、2 或 4 个。
There are 1 or 2 kernel sizes, at most 2 strides, and 0, 1, 2 or 4 dilations.: 核大小有 1 或 2 个，步长至多 2 个，膨胀率有 0、1、2 或 4 个。
There are 1 to 128 weights.: 权重有 1 至 128 个。
There are 1 to 128 weights. The 950 takes 1024 without quantisation, and one in a fully quantised product.: 权重有 1 至 128 个。950 在不量化时可接受 1024 个，在全量化乘法中只接受一个。
There are 1 to 65535 groups, which share the weight's first axis evenly.: 分组有 1 至 65535 个，均分权重的第一个轴。
There are 1 to 65535 groups.: 分组有 1 至 65535 个。
There are as many logarithms as parts, from 1 to the most that the page gives for this SoC.: 对数与部分的个数相同，从 1 个到文档页为本 SoC 给出的上限。
There are as many scales as weights. On the 950 that is one.: 缩放系数与权重的个数相同。在 950 上为一个。
There are as many zero points as scales.: 零点的个数与缩放系数相同。
There are at most 10,240 experts, or 5,120 with the counts in pairs.: 专家至多有 10,240 个；计数以数对形式给出时至多 5,120 个。
There are at most 1024 groups, and none has a negative size.: 分组至多有 1024 个，且大小均不为负。
There are at most 2,048 experts.: 专家至多有 2,048 个。
There are at most 256 gradients.: 梯度至多有 256 个。
There are at most 256 heads, of at most 512 elements, or of 256 before 9.1.: 至多有 256 个头，每个头至多 512 个元素，9.1 之前至多 256 个。
There are at most 64 heads, of at most 128 elements. Those of the values are a multiple of those of the keys.: 至多有 64 个头，每个头至多 128 个元素。值的头数是键的头数的倍数。
There are fewer than 16,777,215 indices, and each is at least 0 and less than that.: 索引少于 16,777,215 个，每个都不小于 0 且小于该数。
There are no more indices than the input has axes.: 索引的个数不多于输入的轴数。
There are one or two kernel sizes, and at most two strides.: 核大小有一个或两个，步长至多两个。
There are one or two paddings.: 填充值有一个或两个。
There is a gradient, and none is empty.: 至少有一个梯度，且均不为空。
There is a mask, and no pse or dropout.: 有掩码，没有 pse 和 dropout。
There is a scale for each of the m tokens.: m 个 token 各对应一个缩放系数。
There is a scale for each token and head.: 每个 token 的每个头对应一个缩放系数。
There is a shift for each listed axis, or one shift if none is listed.: 列出的每个轴对应一个位移量；未列出轴时只有一个位移量。
There is a slot for each token, and a slot has the shape of a token.: 每个 token 对应一个槽位，槽位的形状与 token 相同。
There is a smoothing scale for each column, in each group. With a scale for each column, it is for each row.: 每个分组中每列对应一个平滑系数。缩放系数按列给出时，平滑系数则每行一个。
There is a state for each token.: 每个 token 对应一个状态。
There is an index for each token.: 每个 token 对应一个索引。
There is at least one group.: 至少有一个分组。
There is at least one index, and they index no more axes than the input has.: 至少有一个索引，且被索引的轴数不多于输入的轴数。
There is at least one index.: 至少有一个索引。
There is no single scale. INT8 has a scale for each column, and only INT8 may be transposed.: 不使用单一缩放系数。INT8 每列对应一个缩放系数，且只有 INT8 可以转置。
There is one bias for each expert.: 每个专家对应一个偏置。
There is one gradient for each loss, and a lone one has rank 0 or 1.: 每个损失值对应一个梯度；只有一个时，它是 0 维或 1 维的。
There is one index for each row of the gradient.: 梯度的每一行对应一个索引。
There is one index for each slice of the source along dim, and one for a source of rank 0.: 源张量沿 dim 的每个切片对应一个索引；0 维的源张量对应一个索引。
There is one index for each slice of the source along dim.: 源张量沿 dim 的每个切片对应一个索引。
There is one scalar for each tensor of a list.: 列表中的每个张量对应一个标量。
There is one scalar for each tensor of x.: x 的每个张量对应一个标量。
There is one scale, or one for each index along axis.: 缩放系数只有一个，或 axis 轴上每个位置各有一个。
There is one smoothing scale for each column of x.: x 的每一列对应一个平滑系数。
There is one target for each row.: 每行对应一个目标值。
There is one weight and one scale.: 只有一个权重和一个缩放系数。
There is one weight for each class.: 每个类别对应一个权重。
These SoCs do not take FLOAT with ALLOW_FP32_DOWN_PRECISION.: 这些 SoC 在 ALLOW_FP32_DOWN_PRECISION 下不接受 FLOAT。
These SoCs do not take FLOAT with KEEP_DTYPE.: 这些 SoC 在 KEEP_DTYPE 下不接受 FLOAT。
These SoCs do not take FLOAT with USE_HF32.: 这些 SoC 在 USE_HF32 下不接受 FLOAT。
These SoCs have no USE_HF32.: 这些 SoC 没有 USE_HF32。
These SoCs have no gradient of a convolution in 3-D.: 这些 SoC 没有三维卷积的梯度。
These SoCs have no offset.: 这些 SoC 没有偏移。
These SoCs multiply FLOAT only in a mode that lowers it to FLOAT16.: 这些 SoC 只在把 FLOAT 降为 FLOAT16 的模式下做 FLOAT 乘法。
This SoC convolves only in 2-D.: 本 SoC 只做二维卷积。
This SoC has no transposed convolution.: 本 SoC 没有转置卷积。
This page does not speak of empty inputs.: 本文档页未提及空输入。
Three weights are NZ.: 有三个权重为 NZ。
To count tokens or to pad them, there is an expert. To pad them, it has a capacity.: 对 token 计数或填充时，至少有一个专家。填充时，专家须有容量。
To pad, every expert is active, and the capacity is above 0 and below the tokens, or on the 950 up to them.: 填充时，每个专家都是激活的，容量大于 0 且小于 token 数；在 950 上可以等于 token 数。
Tokens may be quantised to HIFLOAT8, or to FLOAT8 in blocks of 128.: token 可以量化为 HIFLOAT8，或按大小为 128 的块量化为 FLOAT8。
Training has a saveMean and a saveInvstd.: 训练时须给出 saveMean 和 saveInvstd。
USE_FP16 is not for BF16.: USE_FP16 不用于 BF16。
USE_HF32 is for FLOAT only.: USE_HF32 只用于 FLOAT。
Unless D is a multiple of 16, B is at most 128.: D 不是 16 的倍数时，B 至多为 128。
Unless it is INT32, y has the shape of x.: y 不是 INT32 时，其形状与 x 相同。
Unless it is INT32, yOut has the shape of x.: yOut 不是 INT32 时，其形状与 x 相同。
Unless the index is empty, the input has an element along dim.: 索引不为空时，输入在 dim 轴上至少有一个元素。
Unless transposed, dilations and the paddings of L, H and W are at most 255, and in 3-D the strides of H and W are at most 63.: 非转置时，膨胀率以及 L、H 和 W 的填充至多为 255，三维时 H 和 W 的步长至多为 63。
Unless transposed, the kernel's L, H and W are at most 255.: 非转置时，卷积核的 L、H 和 W 至多为 255。
Unless transposed, the padded input is no smaller than the dilated kernel.: 非转置时，填充后的输入不小于膨胀后的卷积核。
Unless x is FLOAT, scale has its dtype.: x 不是 FLOAT 时，scale 的数据类型与 x 相同。
Unless x is FLOAT, scales has its dtype.: x 不是 FLOAT 时，scales 的数据类型与 x 相同。
Values are not returned for paged keys.: 键分页时不返回值。
Values have the D of keys, or in TND 128.: 值的 D 与键相同；在 TND 下也可为 128。
Values have the D of keys, or in TND and NTD_TND without pages 128 beside 192.: 值的 D 与键相同；在不分页的 TND 和 NTD_TND 下，键为 192 时值也可为 128。
Values have the D of keys, or outside a paged cache 128 beside 192.: 值的 D 与键相同；不用分页缓存时，键为 192 时值也可为 128。
Values have the D of keys, or outside a paged cache 128 beside 192. In BSH, BSND and BNSD the two may be any up to 128, with no option but a mask in sparseMode 0, 2 or 3.: 值的 D 与键相同；不用分页缓存时，键为 192 时值也可为 128。在 BSH、BSND 和 BNSD 下，两者可取不超过 128 的任意值，此时除 sparseMode 0、2 或 3 的掩码外不带任何可选项。
Values have the D of keys.: 值的 D 与键相同。
Values that are asked for have a tensor.: 所要求的值有对应的张量。
Weights of FLOAT4 that are passed as FLOAT, eight to an element.: 以 FLOAT 传入的 FLOAT4 权重，每个元素打包八个。
Where permX2 is [0, 2, 1], permX1 is [1, 0, 2], and there is no scale and no split.: permX2 为 [0, 2, 1] 时，permX1 为 [1, 0, 2]，且没有缩放系数，也不切分。
Where preTokens and nextTokens count, their sum is not negative, and neither is below minus a sequence's length.: preTokens 和 nextTokens 起作用时，两者之和不为负，且都不小于序列长度的相反数。
With 8-bit floats, every bit of the value is 0.: 类型为 8 位浮点数时，value 的每一位都是 0。
With BF16 inputs and a FLOAT16 bias, C is not BF16, and the SoC is not the 310B.: 输入为 BF16 且偏置为 FLOAT16 时，C 不是 BF16，SoC 也不是 310B。
With BF16, the sorted axis does not have length 1.: 类型为 BF16 时，被排序的轴长度不为 1。
With DOUBLE, complex, INT16, UINT16 or UINT64, a broadcast has fewer than 6 groups of axes.: 类型为 DOUBLE、复数、INT16、UINT16 或 UINT64 时，广播的轴组少于 6 个。
With FLOAT8 times FLOAT4, k is a multiple of 64.: FLOAT8 乘 FLOAT4 时，k 是 64 的倍数。
With FLOAT8 times FLOAT4, k is a multiple of 8 in mx, and of 32 in T-CG.: FLOAT8 乘 FLOAT4 时，k 在 mx 下是 8 的倍数，在 T-CG 下是 32 的倍数。
With FLOAT8 times FLOAT4, out has the dtype of the bias in mx, and of x2Scale in T-CG.: FLOAT8 乘 FLOAT4 时，out 的数据类型在 mx 下与偏置相同，在 T-CG 下与 x2Scale 相同。
With INT4 output, every tensor is contiguous.: 输出为 INT4 时，每个张量都是连续的。
With INT4 output, the input is contiguous.: 输出为 INT4 时，输入是连续的。
With INT4 output, the last axis is even.: 输出为 INT4 时，最后一轴长度为偶数。
With INT4 output, the last axis of x is even.: 输出为 INT4 时，x 的最后一轴长度为偶数。
With INT4, k is even, and so is the last axis of x2.: 类型为 INT4 时，k 为偶数，x2 的最后一轴长度也为偶数。
With INT4, x2 has 2 axes and the bias one, and k and the last axis of x2 are even.: 类型为 INT4 时，x2 有 2 个轴，偏置有一个轴，k 和 x2 的最后一轴长度都为偶数。
With INT8 times INT4, k is a multiple of 256 up to 18432, and n of 8. A scale is for 256 rows of the weight, or for all. With an offset it is for all, and both are (groups, 1, n); k is then a multiple of 64.: INT8 乘 INT4 时，k 是不超过 18432 的 256 的倍数，n 是 8 的倍数。每个缩放系数用于权重的 256 行，或用于所有行。带偏移时它用于所有行，且两者都为 (groups, 1, n)；此时 k 是 64 的倍数。
With INT8, k is at most 65535, and n is from 2 to 65535.: 类型为 INT8 时，k 至多为 65535，n 在 2 至 65535 之间。
With NZ, axis is -1.: 格式为 NZ 时，axis 为 -1。
With NZ, every element of scale is 1.: 格式为 NZ 时，scale 的每个元素都是 1。
With NZ, offset is null.: 格式为 NZ 时，offset 为空指针。
With NZ, roundMode is round.: 格式为 NZ 时，roundMode 为 round。
With NZ, the output is INT32.: 格式为 NZ 时，输出为 INT32。
With PA_NZ or NHSD, a head is a multiple of 32 bytes.: 使用 PA_NZ 或 NHSD 时，每个头是 32 字节的整数倍。
With PA_NZ, a cache may be marked FRACTAL_NZ. The page's example leaves it ND, which is covered.: 使用 PA_NZ 时，缓存可以标为 FRACTAL_NZ。文档页的示例让它保持为 ND，这种情况已覆盖。
With TND, each sequence may have a mask of its own.: 在 TND 下，每个序列可以有自己的掩码。
With TND, the mode is not 5 and leaves each query a key.: 在 TND 下，模式不为 5，且为每个查询留下至少一个键。
With USE_FP32_ADD and factors of 16 bits, self has the shape of the product.: 使用 USE_FP32_ADD 且因子为 16 位时，self 的形状是乘积的形状。
With a 16-bit x, the weight's scale is (groups, n), or before the 950 for INT4 also (groups, blocks, n). Its offset is alike. Before the 950 only one stacked INT4 weight may lack that.: x 为 16 位时，权重的缩放系数为 (groups, n)；在 950 之前，INT4 也可为 (groups, blocks, n)。其偏移与之一致。在 950 之前，只有单个堆叠的 INT4 权重可以没有偏移。
With a 4-bit yOut, the last axis of x is even.: yOut 为 4 位时，x 的最后一轴长度为偶数。
With a key of 3 axes, the tensors for compression are null.: 键有 3 个轴时，用于压缩的各张量为空指针。
With a key of 4 axes, the sequence of each head is compressed as it is stored.: 键有 4 个轴时，每个头的序列在存储时压缩。
With a sink, query is FLOAT16 or BF16.: 带 sink 时，query 为 FLOAT16 或 BF16。
With amsgrad, the greatest v is given.: 使用 amsgrad 时，须给出 v 的最大值。
With an INT32 x2, x1 is (m, k), and k is even and below 29576.: x2 为 INT32 时，x1 为 (m, k)，k 为偶数且小于 29576。
With an INT32 x2, yOffset is a contiguous ND tensor of FLOAT, of shape (n).: x2 为 INT32 时，yOffset 是 FLOAT 的连续 ND 张量，形状为 (n)。
With an NZ weight, y is not INT8 and there is no single scale. A weight of INT4 is transposed for a scale for each column. For groups neither it nor x is, the group is 64 or 128 and divides k, and 64 divides n.: 权重为 NZ 时，y 不是 INT8，也不使用单一缩放系数。每列一个缩放系数时，INT4 权重是转置的。分组时，它和 x 都不转置，分组大小为 64 或 128 且整除 k，64 整除 n。
With an offset, (k, n) is (7168, 4096) or (2048, 7168).: 带偏移时，(k, n) 为 (7168, 4096) 或 (2048, 7168)。
With an offset, a scale of two axes is one row, and has as many elements as the result.: 带偏移时，两个轴的缩放系数只有一行，且元素数与结果相同。
With ceilMode, no window starts beyond the input.: 使用 ceilMode 时，任何窗口的起点都不在输入之外。
With each group rounded up to a multiple of 32, there are at most 2,048 experts.: 每个分组向上取整到 32 的倍数后，专家至多有 2,048 个。
With floats of 8 bits or fewer, no width is negative.: 类型为不超过 8 位的浮点数时，宽度均不为负。
With four bits, the axis of the weight that is dense in memory has an even length.: 类型为 4 位时，权重在内存中紧密排列的那个轴长度为偶数。
With four bits, the axis of the weight that is dense in memory has an even length. On the 950, k and n are then multiples of 64 and at most 65535.: 类型为 4 位时，权重在内存中紧密排列的那个轴长度为偶数。在 950 上，此时 k 和 n 是 64 的倍数，且至多为 65535。
With groupIndex, each group of rows has smoothing scales of its own.: 给出 groupIndex 时，每组行有自己的平滑系数。
With groups, a row of x has at most 7232 elements.: 有分组时，x 的每行至多有 7232 个元素。
With no key heads or a head size of 0, the outputs are set to values that the page does not give.: 键的头数为 0 或头大小为 0 时，输出被置为文档页未给出的值。
With no keys or a head size of 0, the outputs are set to values that the page does not give.: 没有键或头大小为 0 时，输出被置为文档页未给出的值。
With one scale for x1 and one for each column of x2, there is no bias.: x1 只有一个缩放系数而 x2 每列一个时，没有偏置。
With one scale the page says both that axis is not used, and that it is an error for it to name no axis.: 只有一个缩放系数时，文档页既说不使用 axis，又说它不指向任何轴是错误。
With pse, no sequence is empty, and with slopes each has as many queries as keys.: 带 pse 时，任何序列都不为空；带斜率时，每个序列的查询与键个数相同。
With pse, no sequence is empty. With slopes, or in mode 8, each has as many queries as keys, but that in mode 8 the start indices make up what the first one lacks.: 带 pse 时，任何序列都不为空。带斜率或在模式 8 下，每个序列的查询与键个数相同，但在模式 8 下，第一个序列所缺的部分由起始索引补足。
With pseType 2 or 3 the operator makes the pse.: pseType 为 2 或 3 时，pse 由算子生成。
With rstdOut, xOut is not null.: 给出 rstdOut 时，xOut 不是空指针。
With scales of one axis, groupSize is 0.: 缩放系数只有一个轴时，groupSize 为 0。
With several tokens D is a multiple of 16, or of 32 for INT8.: 多个 token 时，D 是 16 的倍数，INT8 时是 32 的倍数。
With several tokens D is a multiple of 16, or of 32 for INT8. With one token and a pseShift it is one of 16.: 多个 token 时，D 是 16 的倍数，INT8 时是 32 的倍数。单个 token 且带 pseShift 时，D 是 16 的倍数。
With several tokens, an INT8 cache may have antiquantScale.: 多个 token 时，INT8 缓存可以带 antiquantScale。
With softmaxLseFlag, softmaxLse is (B, N, Q_S, 1), or (T, N, 1) in TND and NTD.: 设置 softmaxLseFlag 时，softmaxLse 为 (B, N, Q_S, 1)，在 TND 和 NTD 下为 (T, N, 1)。
With splitItem 2 or 3, out is one tensor. With 0 or 1, it and a group list are as long as the weight.: splitItem 为 2 或 3 时，out 是单个张量。为 0 或 1 时，out 和分组列表都与权重列表等长。
With the rope inputs there is a mask, but no pse, dropout or prefix.: 给出 rope 输入时，有掩码，但没有 pse、dropout 和前缀。
With two FLOAT4 factors, k and ceil(k / 32) are even.: 两个因子都为 FLOAT4 时，k 和 ceil(k / 32) 都为偶数。
With two FLOAT4 factors, the last axis of each is even, and k is more than 2, as is n without transposeX2. With FLOAT8 times FLOAT4 there is no batch, and 8 divides k and n. In T-CG, 32 divides k, which is at least 64.: 两个因子都为 FLOAT4 时，各自的最后一轴长度为偶数，且 k 大于 2，未设置 transposeX2 时 n 也大于 2。FLOAT8 乘 FLOAT4 时没有批次，且 8 整除 k 和 n。在 T-CG 下，32 整除 k，且 k 至少为 64。
With two FLOAT4 factors, the last axis of each is even, and k is more than 2.: 两个因子都为 FLOAT4 时，各自的最后一轴长度为偶数，且 k 大于 2。
With unitriangular, the only dtype is FLOAT.: 设置 unitriangular 时，数据类型只能是 FLOAT。
Without a mask of dropout, one is drawn from seed and offset.: 没有 dropout 掩码时，由 seed 和 offset 随机生成一个。
Without a rope, TND and NTD have heads of 64 or 128, or of 192 with values of 128. With grouped heads TND has any up to 256.: 没有 rope 时，TND 和 NTD 的头大小为 64 或 128，或为 192 且值的头大小为 128。头分组时，TND 的头大小可取不超过 256 的任意值。
Without a rope, TND has heads of up to 256, or of 192 with values of 128. NTD_TND is BF16, and has heads of 128 or 192 with values of 128. Neither has over 4096 sequences.: 没有 rope 时，TND 的头大小至多为 256，或为 192 且值的头大小为 128。NTD_TND 为 BF16，头大小为 128 或 192，值的头大小为 128。两者的序列都不超过 4096 个。
Without a rope, both products may be in INT8, with deqScale1, quantScale1 and deqScale2.: 没有 rope 时，两次乘法都可以用 INT8 进行，并带 deqScale1、quantScale1 和 deqScale2。
Without amsgrad, a greatest v that is given still has the shape of the weights.: 不使用 amsgrad 时，若给出 v 的最大值，其形状仍与权重相同。
Without pse, pseType is 1.: 没有 pse 时，pseType 为 1。
Without rstdOut, gamma is one row as long as the last axis of x1.: 不给出 rstdOut 时，gamma 只有一行，长度等于 x1 的最后一轴。
Without rstdOut, x1 is not FLOAT.: 不给出 rstdOut 时，x1 不是 FLOAT。
Zeros at the end of the lists leave the last sequences out.: 列表末尾的零表示略去最后的若干序列。
actType is 0, or else 1 (ReLU), 2 (GELU by tanh), 4 (fast GELU) or 5 (SiLU) for INT8 times INT8 with a floating scale for each column.: actType 为 0；INT8 乘 INT8 且每列一个浮点缩放系数时，也可为 1（ReLU）、2（tanh 形式的 GELU）、4（快速 GELU）或 5（SiLU）。
activateDim names an axis of x, and on A2 and A3 it is -1.: activateDim 指向 x 的一个轴，在 A2 和 A3 上为 -1。
activationScale has the shape of x with a last axis of 1 on A2, and without it on the 950.: activationScale 的形状与 x 相同，但在 A2 上最后一轴长度为 1，在 950 上没有最后一轴。
activationScale has the shape of x without its last axis.: activationScale 的形状是 x 去掉最后一轴后的形状。
activeNum is not negative.: activeNum 不为负。
activeNum is the number of choices, and the counts are asked for.: activeNum 等于选择的总数，且要求输出计数。
activeNum, expertCapacity and expertNum are not negative.: activeNum、expertCapacity 和 expertNum 不为负。
actualSeqLengths has a length for each batch, from 0 to KV_S. With a paged cache it must be given.: actualSeqLengths 中每个批次对应一个长度，在 0 至 KV_S 之间。使用分页缓存时必须给出。
actualSeqLengths has one length, or one for each batch and perhaps more, from 0 to Q_S. In TND and NTD it must be given, and holds where each sequence ends, the last at T.: actualSeqLengths 含一个长度，或每个批次一个（可以更多），取值在 0 至 Q_S 之间。在 TND 和 NTD 下必须给出，存放各序列的终点，最后一个为 T。
actualSeqLengthsKv is the same for the keys. With a paged cache it must be given, and always holds lengths.: actualSeqLengthsKv 对键的要求与此相同。使用分页缓存时必须给出，且存放的总是长度。
antiquantGroupSize is 0, or a multiple of 32 that is less than k.: antiquantGroupSize 为 0，或为小于 k 的 32 的倍数。
antiquantScale and its offset are contiguous, or transposed beside a transposed weight. On the 950, those of two axes are transposed whenever the weight is.: antiquantScale 及其偏移是连续的，或在权重转置时是转置的。在 950 上，只要权重转置，有两个轴的这两者就须转置。
antiquantScale and the offsets of a cache have a dtype that the page lists.: antiquantScale 和缓存的各偏移的数据类型属于文档页列出的类型。
antiquantScale has the dtype of query. It is (2), or (2, H) in BSH, (2, N, D) in BSND and (2, N, 1, D) in BNSD.: antiquantScale 的数据类型与 query 相同。其形状为 (2)，或在 BSH 下为 (2, H)、BSND 下为 (2, N, D)、BNSD 下为 (2, N, 1, D)。
antiquantScale is (1), (1, 1), (n) or (1, n) without groups, and (ceil(k / group), n) with them.: antiquantScale 在无分组时为 (1)、(1, 1)、(n) 或 (1, n)，有分组时为 (ceil(k / group), n)。
antiquantScale is (1), (1, 1), (n) or (1, n) without groups, and (ceil(k / group), n) with them. On the 310P it is (n, 1) in place of (1, n), and (n, ceil(k / group)) for an NZ weight.: antiquantScale 在无分组时为 (1)、(1, 1)、(n) 或 (1, n)，有分组时为 (ceil(k / group), n)。在 310P 上，以 (n, 1) 代替 (1, n)，权重为 NZ 时为 (n, ceil(k / group))。
antiquantScale is (2), (2, H), (2, N, D) or (2, N, 1, D) in the dtype of query. With antiquantMode 1 it is (2, B, KV_S) in FLOAT.: antiquantScale 为 (2)、(2, H)、(2, N, D) 或 (2, N, 1, D)，数据类型与 query 相同。antiquantMode 为 1 时，它是 FLOAT 的 (2, B, KV_S)。
antiquantScale is not supported.: 不支持 antiquantScale。
approximate is 0 for the erf form or 1 for the tanh form.: approximate 为 0 表示 erf 形式，为 1 表示 tanh 形式。
approximate is none or tanh.: approximate 为 none 或 tanh。
attenMask has a dtype that the page lists.: attenMask 的数据类型属于文档页列出的类型。
attenMask is (B, N, 1, S) or (1, N, 1, S).: attenMask 为 (B, N, 1, S) 或 (1, N, 1, S)。
attenMask is (B, S), (B, 1, S) or (B, 1, 1, S).: attenMask 为 (B, S)、(B, 1, S) 或 (B, 1, 1, S)。
attentionMode is 2.: attentionMode 为 2。
attentionOut has the axes of query in the output's layout, with the D of value.: attentionOut 的各轴是 query 的各轴按输出排布排列，D 与 value 相同。
attentionOut may be quantised.: attentionOut 可以量化。
autoPad is 0, which is NOTSET.: autoPad 为 0，即 NOTSET。
axis names an axis of x.: axis 指向 x 的一个轴。
axis names one of the last two axes of x.: axis 指向 x 的最后两轴之一。
axis names the last axis of x.: axis 指向 x 的最后一轴。
b and n are below 65536, and so is b * n with a scale. So is k if the batch of x1 comes first, and otherwise b * k with a scale or a split.: b 和 n 小于 65536，带缩放系数时 b * n 也是如此。x1 的批次轴在最前时 k 也小于该数；否则，带缩放系数或切分时 b * k 小于该数。
b and n are below 65536, and so is b * n with a scale. So is k if the batch of x1 comes first, and otherwise b * k.: b 和 n 小于 65536，带缩放系数时 b * n 也是如此。x1 的批次轴在最前时 k 也小于该数，否则 b * k 小于该数。
batchSplitFactor divides the batch, and is 1 with a scale.: batchSplitFactor 整除批次大小，带缩放系数时为 1。
batchSplitFactor is 1.: batchSplitFactor 为 1。
beta and alpha have a dtype that the page lists.: beta 和 alpha 的数据类型属于文档页列出的类型。
bias is given with INT4 weights alone, where it is FLOAT and (groups, n).: bias 仅在权重为 INT4 时给出，此时为 FLOAT，形状为 (groups, n)。
bias is null. So is tuningConfigOptional, unless x is INT4 and the weight NZ.: bias 为空指针。除非 x 为 INT4 且权重为 NZ，否则 tuningConfigOptional 也为空指针。
biasSizes has one number. Stride, padding, dilation and outputPadding have one for each axis after N and C, but padding may have four in 2-D.: biasSizes 含一个数。N 和 C 之后的每个轴在步长、填充、膨胀率和 outputPadding 中各对应一个数，但二维时填充可以有四个。
blockSize is 0, or that of the mode, which is 128 or 32.: blockSize 为 0，或为该模式的块大小，即 128 或 32。
blockSize is a multiple of 16 up to 1024 in MLA and for heads of 64 or 128. Otherwise it is one of 16 up to 512 for a single token, and one of 128 up to 1024 for several. For an INT8 cache it is one of 32 up to 512.: 在 MLA 中以及头大小为 64 或 128 时，blockSize 是不超过 1024 的 16 的倍数。其他情况下，单个 token 时是不超过 512 的 16 的倍数，多个时是不超过 1024 的 128 的倍数。缓存为 INT8 时，是不超过 512 的 32 的倍数。
blockSize is a multiple of 16 up to 512, and of 32 for an INT8 cache.: blockSize 是不超过 512 的 16 的倍数，缓存为 INT8 时是 32 的倍数。
blockSize is at most 512, and a multiple of 128, or for a single token of 16, or then of 32 for INT8.: blockSize 至多为 512，且是 128 的倍数；单个 token 时是 16 的倍数，此时若为 INT8 则是 32 的倍数。
blockSize is at most 512, and a multiple of 128, or for a single token of 16, or then of 32 for INT8. In TND it is 128. In Decode MLA it is 128, or outside NZ 16.: blockSize 至多为 512，且是 128 的倍数；单个 token 时是 16 的倍数，此时若为 INT8 则是 32 的倍数。在 TND 下为 128。在 Decode MLA 中为 128，NZ 以外也可为 16。
blockSize is at most 512, and a multiple of 128, or for a single token of 16, or then of 32 for INT8. In TND it is one of 16 up to 128. In Decode MLA it is 128, or outside NZ 16.: blockSize 至多为 512，且是 128 的倍数；单个 token 时是 16 的倍数，此时若为 INT8 则是 32 的倍数。在 TND 下是不超过 128 的 16 的倍数。在 Decode MLA 中为 128，NZ 以外也可为 16。
blockTable is INT32, with a row for each batch and room for its blocks. The cache has as many as all need.: blockTable 为 INT32，每个批次对应一行，且容得下该批次的块。缓存的块数满足所有批次的需要。
blocksize is a multiple of 32, from 32 to 1024.: blocksize 是 32 的倍数，在 32 至 1024 之间。
cacheMode is 0 for sections in turn, or 1 for interleaved ones, of which there are not four.: cacheMode 为 0 表示各分段依次排列，为 1 表示交错排列，交错时分段数不为四。
cacheMode is Norm or PA_NZ.: cacheMode 为 Norm 或 PA_NZ。
clampLimit is positive, or -1 for none.: clampLimit 为正，或为 -1 表示不设界限。
clipRatio is above 0 and at most 1.: clipRatio 大于 0 且不超过 1。
colBlockSize is one that the page lists for this SoC.: colBlockSize 是文档页为本 SoC 列出的取值之一。
cos and sin have one shape, which ends in D and broadcasts to that of dy.: cos 与 sin 的形状相同，最后一轴为 D，且可以广播到 dy 的形状。
cos and sin have one shape, which ends in D and broadcasts to that of x.: cos 与 sin 的形状相同，最后一轴为 D，且可以广播到 x 的形状。
cos is stretched along the axes that the page lists for the mode and some layout.: cos 沿文档页为该模式和某种排布列出的轴扩展。
cubeMathType is a mode that the page lists.: cubeMathType 是文档页列出的模式之一。
dequantMode is 0, or 1 with INT4 weights. On the 950, quantMode is the same, and dequantDtype is FLOAT, FLOAT16 or BF16; in mx both modes are 2 and the dtype is FLOAT.: dequantMode 为 0，权重为 INT4 时也可为 1。在 950 上，quantMode 与之相同，dequantDtype 为 FLOAT、FLOAT16 或 BF16；在 mx 下两个模式都为 2，数据类型为 FLOAT。
dequantScale1, quantScale1 and dequantScale2 are for an INT8 query, which is not supported.: dequantScale1、quantScale1 和 dequantScale2 用于 INT8 的查询，而这种查询不受支持。
dequantScaleQuery and softmaxLse are FLOAT.: dequantScaleQuery 和 softmaxLse 为 FLOAT。
dims names each axis of the input once.: dims 恰好列出输入的每个轴一次。
divMode is true.: divMode 为 true。
dropPadMode is 0 or 1.: dropPadMode 为 0 或 1。
dropPadMode is 0.: dropPadMode 为 0。
dropPadMode is 2, H is a multiple of 32, and there is no x1, x2, bias or expert index.: dropPadMode 为 2，H 是 32 的倍数，且没有 x1、x2、偏置和专家索引。
dropPadMode is from 0 to 3.: dropPadMode 为 0 至 3。
dstType is a code that the page lists for this SoC.: dstType 是文档页为本 SoC 列出的代码之一。
dstType is the code of an 8-bit float.: dstType 是某种 8 位浮点数的代码。
dstType is the code of the dtype of y.: dstType 是 y 的数据类型的代码。
dstType is the code of the dtype of yOut.: dstType 是 yOut 的数据类型的代码。
dstTypeMax is 0, or for HIFLOAT8 one that the page lists.: dstTypeMax 为 0；对于 HIFLOAT8，也可为文档页列出的取值之一。
dstTypeMax is 0, or from 6 to 12 for FLOAT4_E2M1 in blocks of 32.: dstTypeMax 为 0；对于块大小为 32 的 FLOAT4_E2M1，也可在 6 至 12 之间。
dstTypeMax is 0, or from 6 to 12 for FLOAT4_E2M1.: dstTypeMax 为 0；对于 FLOAT4_E2M1，也可在 6 至 12 之间。
dstTypeMax is from 0 to 32768.: dstTypeMax 在 0 至 32768 之间。
dtype is that of the input, or FLOAT.: dtype 是输入的数据类型，或为 FLOAT。
dtype is the code of the output's dtype.: dtype 是输出的数据类型的代码。
dy and the forward result have the shape of query, but for the head size of value.: dy 和正向结果的形状与 query 相同，但头大小与 value 相同。
eps is greater than 0.: eps 大于 0。
epsilon is not negative.: epsilon 不为负。
epsilon is positive.: epsilon 为正。
expandedX is (E, C, H) in the modes that pad, and otherwise has a row for each row index.: expandedX 在带填充的模式下为 (E, C, H)，否则每个行索引对应其一行。
expertIdx has a row for each of x.: x 的每一行对应 expertIdx 的一行。
expertIdx is INT32, or on the 950 INT64.: expertIdx 为 INT32；在 950 上也可为 INT64。
expertIdx is INT32.: expertIdx 为 INT32。
expertIdxOut is INT32.: expertIdxOut 为 INT32。
expertTokensNumType is 0, 1 or 2.: expertTokensNumType 为 0、1 或 2。
expertTokensNumType is 1 or 2.: expertTokensNumType 为 1 或 2。
finishedOptional has the shape of x without its last axis.: finishedOptional 的形状是 x 去掉最后一轴后的形状。
finishedOptional is BOOL.: finishedOptional 为 BOOL。
foundInf and invScale are FLOAT.: foundInf 和 invScale 为 FLOAT。
foundInf and invScale have one element each.: foundInf 和 invScale 各有一个元素。
gamma and beta are vectors of C elements.: gamma 和 beta 是含 C 个元素的向量。
gamma and the scales have at least 32 elements, which is a block of the outputs.: gamma 和各缩放系数至少有 32 个元素，即输出的一个块。
gamma and yOut have the dtype of x.: gamma 和 yOut 的数据类型与 x 相同。
gamma has the dtype of x or, except on the 310P, is FLOAT.: gamma 的数据类型与 x 相同；在 310P 以外也可为 FLOAT。
gamma is not empty.: gamma 不为空。
gamma, cos and sin have the dtype of kv. So has a cache, unless it is INT8 with a FLOAT scale.: gamma、cos 和 sin 的数据类型与 kv 相同。缓存也是如此，除非它是带 FLOAT 缩放系数的 INT8。
gk is reserved and must be null.: gk 是预留参数，必须为空指针。
groupIndex has a dtype that the page lists.: groupIndex 的数据类型属于文档页列出的类型。
groupIndex has a size for each group, or on the 950 perhaps a pair.: groupIndex 中每个分组对应一个大小；在 950 上也可以是一个数对。
groupIndex has one axis, of at most 1024 groups.: groupIndex 只有一个轴，至多含 1024 个分组。
groupIndex has one axis.: groupIndex 只有一个轴。
groupIndex has the end of each group, in order, and the last is the end of x.: groupIndex 按顺序存放各分组的终点，最后一个是 x 的终点。
groupIndex is INT32.: groupIndex 为 INT32。
groupIndex is INT64.: groupIndex 为 INT64。
groupListType is 0 for ends or 1 for sizes.: groupListType 为 0 表示终点，为 1 表示大小。
groupListType is 0 for ends, 1 for sizes, or 2 for pairs of a group and its size. Pairs are for groups of rows, and on the 950 for fully quantised products. INT8 times INT4 takes sizes alone.: groupListType 为 0 表示终点，为 1 表示大小，为 2 表示由分组及其大小组成的数对。数对用于按行分组，在 950 上用于全量化乘法。INT8 乘 INT4 只接受大小。
groupSelectMode is 0 or 1.: groupSelectMode 为 0 或 1。
groupType is -1 or 0.: groupType 为 -1 或 0。
groupType is -1, 0 or 2.: groupType 为 -1、0 或 2。
ignoreIndex is less than the number of classes.: ignoreIndex 小于类别数。
indices has one or two axes, and a row for each token.: indices 有一个或两个轴，每个 token 对应一行。
indices is INT32 or INT64.: indices 为 INT32 或 INT64。
innerPrecise is 0 or 1.: innerPrecise 为 0 或 1。
innerPrecise is 0, 1 or 2.: innerPrecise 为 0、1 或 2。
innerPrecise is from 0 to 3, and 0 or 1 for a single token.: innerPrecise 为 0 至 3，单个 token 时为 0 或 1。
innerPrecise is from 0 to 3.: innerPrecise 为 0 至 3。
inputLayout is one that the page describes. It names TND too, but not how such a call gives its sequences.: inputLayout 是文档页描述的排布之一。文档页也提到 TND，但未说明这样的调用如何给出各序列。
inputLayout is one that the page lists.: inputLayout 是文档页列出的排布之一。
k and n are at most 65535, and so is m if x is transposed. Otherwise m is below 2^31.: k 和 n 至多为 65535，x 转置时 m 也是如此。否则 m 小于 2^31。
k and n are multiples of 16.: k 和 n 是 16 的倍数。
k is INT32.: k 为 INT32。
k is from 0 to the length of the axis.: k 在 0 至该轴的长度之间。
k is from 0 to the number of experts, and at most 1,024.: k 在 0 至专家数之间，且至多为 1,024。
k is from 1 to the number of experts in kGroup groups.: k 在 1 至 kGroup 个分组所含的专家数之间。
keepProb is above 0 and at most 1.: keepProb 大于 0 且不超过 1。
key and value have a dtype that the page lists.: key 和 value 的数据类型属于文档页列出的类型。
key and value have the dtype of query, or are INT8. pseShift has it too, as has attentionOut unless it is INT8.: key 和 value 的数据类型与 query 相同，或为 INT8。pseShift 也与 query 相同；attentionOut 不是 INT8 时也是如此。
key and value have the layout of query, with numKeyValueHeads heads, and the same tokens.: key 和 value 的排布与 query 相同，有 numKeyValueHeads 个头，且两者的 token 数相同。
key has the batches of query, and value has the shape of key but for its head size.: key 的批次与 query 相同；除头大小外，value 的形状与 key 相同。
key, value and keyRope have the layout of query, with numKeyValueHeads heads, and the same tokens. A paged cache is (blocks, blockSize, H), (blocks, N, blockSize, D), or in NZ (blocks, N, D / D0, blockSize, D0), where D0 is 32 bytes.: key、value 和 keyRope 的排布与 query 相同，有 numKeyValueHeads 个头，且彼此的 token 数相同。分页缓存为 (blocks, blockSize, H)、(blocks, N, blockSize, D)，或在 NZ 下为 (blocks, N, D / D0, blockSize, D0)，其中 D0 为 32 字节。
key, value, pseShift and attentionOut have the dtype of query, which is FLOAT16 or BF16. The cache may be INT8.: key、value、pseShift 和 attentionOut 的数据类型与 query 相同，为 FLOAT16 或 BF16。缓存可以为 INT8。
key, value, pseShift and attentionOut have the dtype of query, which without scales is not INT8.: key、value、pseShift 和 attentionOut 的数据类型与 query 相同；没有缩放系数时，该类型不是 INT8。
key, value, the rope inputs and the result have the dtype of query. So has pse, but that slopes are FLOAT.: key、value、rope 输入和结果的数据类型与 query 相同。pse 也是如此，但斜率为 FLOAT。
keyAntiquantScale and valueAntiquantScale have a dtype that the page lists.: keyAntiquantScale 和 valueAntiquantScale 的数据类型属于文档页列出的类型。
keyRopeAntiquantScale is reserved. Modes of quantisation are ones that the page lists.: keyRopeAntiquantScale 是预留参数。各量化模式属于文档页列出的模式。
kroneckerP1 is square, with a row for each row of a matrix of x.: kroneckerP1 是方阵，x 中一个矩阵的每一行对应其一行。
kroneckerP2 is square, with a row for each column of x.: kroneckerP2 是方阵，x 的每一列对应其一行。
kv has one head, which gamma and an even number of angles cover. The angles may be the same for every token.: kv 只有一个头，由 gamma 和偶数个角度共同覆盖。所有 token 可以使用相同的角度。
kvCacheQuantMode is 0 to 3.: kvCacheQuantMode 为 0 至 3。
labelSmoothing is from 0 to 1.: labelSmoothing 在 0 至 1 之间。
learnableSink is (N) in the dtype of query, for heads of 64, 128 or 192 and values of 64 or 128, with innerPrecise 0 and without quantisation or a pseShift.: learnableSink 为 (N)，数据类型与 query 相同，用于头大小为 64、128 或 192 且值的头大小为 64 或 128 的情况，此时 innerPrecise 为 0，不量化，也没有 pseShift。
learnableSink is (N), for values of 64 or 128, without quantisation or a pseShift.: learnableSink 为 (N)，用于值的头大小为 64 或 128 的情况，此时不量化，也没有 pseShift。
logProb has 2 axes.: logProb 有 2 个轴。
lseSquareScaleForZloss is at least 0 and below 1.: lseSquareScaleForZloss 不小于 0 且小于 1。
m and n are below 65536.: m 和 n 小于 65536。
mat1 and the output have a dtype that the page lists for this SoC.: mat1 与输出的数据类型属于文档页为本 SoC 列出的类型。
mat1 and the output have the ND format.: mat1 和输出的格式都是 ND。
maxNorm is not negative.: maxNorm 不为负。
meanOut and rstdOut have the shape [N, group].: meanOut 和 rstdOut 的形状为 [N, group]。
minScale is not negative.: minScale 不为负。
mode is from 0 to 3.: mode 为 0 至 3。
mxscaleOut is FLOAT8_E8M0.: mxscaleOut 为 FLOAT8_E8M0。
n and k are multiples of 16.: n 和 k 是 16 的倍数。
n is at most 10240, and k is below 65536, or with INT4 weights below 20000.: n 至多为 10240，k 小于 65536，权重为 INT4 时小于 20000。
normType is 0 for softmax or 1 for sigmoid, or on the 950 it is 2.: normType 为 0 表示 softmax，为 1 表示 sigmoid；在 950 上也可为 2。
normalizedShape is not empty.: normalizedShape 不为空。
normalizedShape is the shape of the input's last axes.: normalizedShape 是输入最后若干轴的形状。
numExperts is from 1 to 2,048.: numExperts 在 1 至 2,048 之间。
numHeads is a multiple of numKeyValueHeads, which may be 0 for as many.: numHeads 是 numKeyValueHeads 的倍数，后者可为 0，表示两者相等。
numHeads is from 1 to 256, and a multiple of numKeyValueHeads, which may be 0 for as many.: numHeads 在 1 至 256 之间，且是 numKeyValueHeads 的倍数，后者可为 0，表示两者相等。
numHeads is from 1 to 256, and a multiple of numKeyValueHeads. That may be 0 for as many, but not in TND and NTD.: numHeads 在 1 至 256 之间，且是 numKeyValueHeads 的倍数。后者可为 0，表示两者相等，但在 TND 和 NTD 下不可。
offset and outputOffset are null.: offset 和 outputOffset 为空指针。
offset has the dtype and the shape of scale.: offset 的数据类型和形状与 scale 相同。
offset has the dtype of scale.: offset 的数据类型与 scale 相同。
offset has the shape of scale.: offset 的形状与 scale 相同。
ord is 0, 1, 2 or 3.: ord 为 0、1、2 或 3。
ord is a FLOAT.: ord 为 FLOAT。
ord is a number or an infinity.: ord 是一个数或无穷大。
out has as many tensors as x.: out 与 x 的张量个数相同。
outDtype is 0 or 1.: outDtype 为 0 或 1。
outOut is FLOAT.: outOut 为 FLOAT。
outputMask has an element for each of the three outputs.: 三个输出各对应 outputMask 的一个元素。
outputMask has three elements.: outputMask 有三个元素。
outputSize has two numbers, and both are above 0.: outputSize 含两个数，且都大于 0。
outputSize has two numbers, and inputSize four.: outputSize 含两个数，inputSize 含四个。
outputSize has two numbers.: outputSize 含两个数。
outputSize is the count times the length along dim.: outputSize 等于次数乘以 dim 轴的长度。
p and k are not both null.: p 和 k 不同时为空指针。
p and maxNorm are FLOAT.: p 和 maxNorm 为 FLOAT。
p and out have the dtype of the logits.: p 和 out 的数据类型与 logits 相同。
p is 0, 1, 2 or 3.: p 为 0、1、2 或 3。
p is 0, 1, 2, 3 or an infinity.: p 为 0、1、2、3 或无穷大。
p is a number or an infinity.: p 是一个数或无穷大。
p is not negative.: p 不为负。
pScalar is a FLOAT.: pScalar 为 FLOAT。
pad holds pairs, at most one for each axis.: pad 成对出现，每个轴至多一对。
paddedMode is false, and there is no shape to restore.: paddedMode 为 false，且没有要恢复的形状。
paddedMode is false.: paddedMode 为 false。
padding holds two widths.: padding 含两个宽度。
perTokenScale is (m), or for 8-bit floats (groups) or (groups, 1). In mx it is (m, ceil(k / 64), 2), and in G-B (m, ceil(k / 128)). With INT8 times INT4 it may be (m, 1), and must be beside an offset. Those three modes need it.: perTokenScale 为 (m)，对于 8 位浮点数也可为 (groups) 或 (groups, 1)。在 mx 下为 (m, ceil(k / 64), 2)，在 G-B 下为 (m, ceil(k / 128))。INT8 乘 INT4 时可为 (m, 1)，带偏移时必须如此。这三种模式都需要它。
permX1 and permY are [1, 0, 2]. permX2 is [0, 1, 2], or outside K-C [0, 2, 1].: permX1 和 permY 为 [1, 0, 2]。permX2 为 [0, 1, 2]，在 K-C 以外也可为 [0, 2, 1]。
permX1 is [0, 1, 2] or [1, 0, 2], permX2 is [0, 1, 2] or [0, 2, 1], and permY is [1, 0, 2].: permX1 为 [0, 1, 2] 或 [1, 0, 2]，permX2 为 [0, 1, 2] 或 [0, 2, 1]，permY 为 [1, 0, 2]。
permX2 is [0, 1, 2].: permX2 为 [0, 1, 2]。
permuteTokensOut has a row of as many elements for each token that is kept, and sortedIndicesOut an index each.: 每个保留的 token 对应 permuteTokensOut 中元素数相同的一行，各索引在 sortedIndicesOut 中分别对应一项。
permutedTokens has a row, and sortedIndices an element, for each expert of each token.: 每个 token 的每个专家对应 permutedTokens 的一行和 sortedIndices 的一个元素。
preTokens and nextTokens have their greatest value.: preTokens 和 nextTokens 取其最大值。
probDataType is a dtype that the page lists for this SoC.: probDataType 是文档页为本 SoC 列出的数据类型之一。
pse may be the last 1024 rows of an ALiBi bias.: pse 可以是 ALiBi 偏置的最后 1024 行。
pseShift has a dtype that the page lists.: pseShift 的数据类型属于文档页列出的类型。
pseShift is (B or 1, N, 1, S).: pseShift 为 (B 或 1, N, 1, S)。
pseShift is (B or 1, N, Q_S, KV_S), perhaps padded, and not for TND.: pseShift 为 (B 或 1, N, Q_S, KV_S)，可带填充，且不用于 TND。
pseShift is (B or 1, N, Q_S, KV_S), perhaps padded. It is not for TND and NTD, whose limits rule out what a later note allows, nor for MLA.: pseShift 为 (B 或 1, N, Q_S, KV_S)，可带填充。它不用于 TND 和 NTD（其限制排除了后文一条注释所允许的情况），也不用于 MLA。
pseShift may have one row for several tokens, or several for one.: pseShift 可以一行对应多个 token，或多行对应一个 token。
pseType is 0, which has no use for qStartIdx and kvStartIdx.: pseType 为 0，此时用不到 qStartIdx 和 kvStartIdx。
pseType is 1.: pseType 为 1。
pseType is from 0 to 3.: pseType 为 0 至 3。
q has the shape of the logits, and topK and topP have it without its last axis.: q 的形状与 logits 相同，topK 和 topP 的形状是其去掉最后一轴后的形状。
q is FLOAT.: q 为 FLOAT。
quantGroupSize is 0, or on A2 and A3 the length of the blocks along k that have a scale of their own.: quantGroupSize 为 0；在 A2 和 A3 上，也可为沿 k 方向各有一个缩放系数的块的长度。
quantMode is dynamic or static, which a null pointer also means.: quantMode 为 dynamic 或 static，空指针也表示后者。
quantMode is dynamic, or on A2 static.: quantMode 为 dynamic；在 A2 上也可为 static。
quantMode is one that the page lists for this SoC.: quantMode 是文档页为本 SoC 列出的模式之一。
quantMode is one that the page lists.: quantMode 是文档页列出的模式之一。
quantScale and quantOffset are reserved and null.: quantScale 和 quantOffset 是预留参数，且为空指针。
quantScale has a dtype that the page lists.: quantScale 的数据类型属于文档页列出的类型。
quantScale has a row like one of yOut, for each group if there are groups. On A2 and A3 it may be one number for each group, and on the 950 a static one is one number.: quantScale 有一行，与 yOut 的一行形状相同；若有分组，则每个分组一行。在 A2 和 A3 上可以每个分组一个数；在 950 上，静态的 quantScale 是一个数。
quantScale is (1), (1, 1), (n) or (1, n), and quantOffset has the same shape.: quantScale 为 (1)、(1, 1)、(n) 或 (1, n)，quantOffset 的形状与之相同。
quantScale is FLOAT8_E8M0 for FLOAT4_E2M1, and otherwise FLOAT.: 对于 FLOAT4_E2M1，quantScale 为 FLOAT8_E8M0，否则为 FLOAT。
query and key have one head size, which is at most 768, and that of value is no greater.: query 与 key 的头大小相同，至多为 768，value 的头大小不大于它。
query has a dtype that the page lists.: query 的数据类型属于文档页列出的类型。
query has headNum heads, which is a multiple of the number that key has.: query 有 headNum 个头，该数是 key 的头数的倍数。
query has one token, B is from 1 to 65536, and D from 1 to 512. The page says nothing of an empty cache.: query 只有一个 token，B 为 1 至 65536，D 为 1 至 512。文档页对空缓存未作任何说明。
query has the axes of its layout, with numHeads heads.: query 具有其排布的各轴，有 numHeads 个头。
query, key and value have 3 or 4 axes.: query、key 和 value 有 3 或 4 个轴。
query, key and value have 3 to 5 axes.: query、key 和 value 有 3 至 5 个轴。
query, key and value have an axis for each letter of the layout.: 排布的每个字母对应 query、key 和 value 的一个轴。
query, key and value have one head size.: query、key 和 value 的头大小相同。
query, key, value, pseShift and attentionOut are ND.: query、key、value、pseShift 和 attentionOut 为 ND。
query, key, value, pseShift, attenMask and attentionOut are ND.: query、key、value、pseShift、attenMask 和 attentionOut 为 ND。
queryRope and keyRope come together, for heads of 128 or 512. They are as query and key, but with a D of 64, and in BF16 beside INT8.: queryRope 和 keyRope 同时给出，用于头大小为 128 或 512 的情况。它们与 query 和 key 一致，但 D 为 64，且与 INT8 搭配时为 BF16。
reduction is 0 for none, 1 for mean or 2 for sum.: reduction 为 0 表示 none，为 1 表示 mean，为 2 表示 sum。
renorm is 0 or 1.: renorm 为 0 或 1。
renorm is 0.: renorm 为 0。
repeats has a count for each axis of the input.: 输入的每个轴在 repeats 中都有一个次数。
repeats has at most 8 counts.: repeats 至多含 8 个次数。
rotate is BF16.: rotate 为 BF16。
rotate is a contiguous matrix of D by D.: rotate 是 D×D 的连续矩阵。
roundMode is 0 or 1.: roundMode 为 0 或 1。
rowBlockSize is one that the page lists for this SoC.: rowBlockSize 是文档页为本 SoC 列出的取值之一。
rowIdx and expertIdx have one shape.: rowIdx 与 expertIdx 的形状相同。
rowIdx numbers its places from 0, each once.: rowIdx 从 0 起为其各位置编号，每个编号出现一次。
rowIdxType is 0 or 1.: rowIdxType 为 0 或 1。
rstd has the axes of x that gamma does not cover. It may keep the others at length 1, as RmsNorm returns it.: rstd 具有 x 中未被 gamma 覆盖的各轴。其余各轴可以保留为长度 1，与 RmsNorm 返回的一致。
rstdOut has the shape of x, with length 1 on each axis that gamma covers.: rstdOut 的形状与 x 相同，但 gamma 覆盖的各轴长度为 1。
rstdOut has the shape of x1, with length 1 on each axis that gamma covers.: rstdOut 的形状与 x1 相同，但 gamma 覆盖的各轴长度为 1。
rstdOut is FLOAT.: rstdOut 为 FLOAT。
scale and offset are FLOAT.: scale 和 offset 为 FLOAT。
scale and offset have a dtype that the page lists for this SoC.: scale 和 offset 的数据类型属于文档页为本 SoC 列出的类型。
scale has one axis, or those of x with all but `axis` of length 1. Its length is that of x on `axis`, or 1.: scale 或只有一个轴，或与 x 轴数相同且除 axis 外各轴长度为 1。其长度等于 x 在 axis 上的长度，或为 1。
scale has the dtype of x.: scale 的数据类型与 x 相同。
scale has the format of x.: scale 的格式与 x 相同。
scale is (1) or (n), where n is the last length of x, or has the axes of x with all but the last of length 1.: scale 为 (1) 或 (n)，其中 n 是 x 最后一轴的长度；或与 x 轴数相同且除最后一轴外各轴长度为 1。
scale is (1) or (n), where n is the last length of y, and is not empty. For INT32, x has an axis.: scale 为 (1) 或 (n)，其中 n 是 y 最后一轴的长度，且 scale 不为空。类型为 INT32 时，x 至少有一个轴。
scaleAlg is 0, or 1 for an 8-bit yOut, or 2 for FLOAT4_E2M1.: scaleAlg 为 0；yOut 为 8 位时也可为 1，为 FLOAT4_E2M1 时也可为 2。
scaleAlg is 0, or 1 for an 8-bit yOut.: scaleAlg 为 0；yOut 为 8 位时也可为 1。
scaleOut and offsetOut are FLOAT.: scaleOut 和 offsetOut 为 FLOAT。
scaleOut and offsetOut have an element for each row, for each column, or for the whole of x.: scaleOut 和 offsetOut 对 x 的每行、每列或整体各有一个元素。
scaleOut and offsetOut have the shape of x without its last axis.: scaleOut 和 offsetOut 的形状是 x 去掉最后一轴后的形状。
scaleOut has the shape of x without its last axis.: scaleOut 的形状是 x 去掉最后一轴后的形状。
scaleOut is FLOAT.: scaleOut 为 FLOAT。
scales and zeroPoints have one axis.: scales 和 zeroPoints 只有一个轴。
scales1 has the shape of gamma, or that with all axes but the last of length 1. The others have its shape.: scales1 的形状与 gamma 相同，或在此基础上除最后一轴外各轴长度为 1。其余各项的形状与 scales1 相同。
self and mat2 have a dtype that the page lists for this SoC.: self 和 mat2 的数据类型属于文档页为本 SoC 列出的类型。
self and mat2 have the ND format.: self 和 mat2 的格式都是 ND。
self can be broadcast to the product, and is empty only if that is.: self 可以广播到乘积的形状，且仅当乘积为空时才可为空。
self has 1 or 2 axes, and can be broadcast to the product.: self 有 1 或 2 个轴，且可以广播到乘积的形状。
self has 1 to 3 axes.: self 有 1 至 3 个轴。
self has 2 axes, and can be broadcast to the product.: self 有 2 个轴，且可以广播到乘积的形状。
self has 2 axes.: self 有 2 个轴。
self has 3 axes.: self 有 3 个轴。
self has as many columns as mat2 has rows.: self 的列数等于 mat2 的行数。
self has one axis.: self 只有一个轴。
self is ND, and mat2 is NZ.: self 为 ND，mat2 为 NZ。
size is at most the number of bytes, and the page gives no meaning to 0.: size 不超过字节数；文档页没有给出它为 0 的含义。
size is not negative, and divides the number of bytes.: size 不为负，且整除字节数。
smoothScale may be given with an INT4 x alone, where it is FLOAT and (groups) or (groups, n / 2).: smoothScale 仅在 x 为 INT4 时可以给出，此时为 FLOAT，形状为 (groups) 或 (groups, n / 2)。
softmaxInLayout is empty, or same_as_input, which the 950 has not.: softmaxInLayout 为空，或为 same_as_input，但 950 没有后者。
softmaxOutLayout is empty, or for TND same_as_input.: softmaxOutLayout 为空；在 TND 下也可为 same_as_input。
softmaxOutLayout is empty, or same_as_input, which the 950 has not.: softmaxOutLayout 为空，或为 same_as_input，但 950 没有后者。
sortedIndices has one axis, and the other inputs two.: sortedIndices 只有一个轴，其余输入有两个。
sortedIndices is INT32.: sortedIndices 为 INT32。
sortedIndices names each row once.: sortedIndices 恰好列出每一行一次。
sortedIndicesOut is INT32.: sortedIndicesOut 为 INT32。
sparseCount is 1 to 2048, or a multiple of 1024 up to 8192.: sparseCount 为 1 至 2048，或为不超过 8192 的 1024 的倍数。
sparseCount is 1 to 2048.: sparseCount 为 1 至 2048。
sparseMode 9 takes the mask of a tree.: sparseMode 9 接受树形掩码。
sparseMode is 0 or 3.: sparseMode 为 0 或 3。
sparseMode is from 0 to 4. Any but 0 needs attenMask.: sparseMode 为 0 至 4。不为 0 时需要 attenMask。
sparseMode is one that the page lists.: sparseMode 是文档页列出的模式之一。
splitItem is 0 to 3.: splitItem 为 0 至 3。
step has one element.: step 只有一个元素。
step is INT64 or FLOAT.: step 为 INT64 或 FLOAT。
step is above 0.: step 大于 0。
swigluMode is 0, or 1 with activateLeft, and clampLimit is positive and finite. On the 950, it and its three parameters keep their defaults.: swigluMode 为 0，设置 activateLeft 时也可为 1；clampLimit 为有限的正数。在 950 上，swigluMode 及其三个参数保持默认值。
tokens has two axes or more.: tokens 至少有两个轴。
topK is INT32.: topK 为 INT32。
topKGuess is above 0.: topKGuess 大于 0。
topP has the dtype of the logits.: topP 的数据类型与 logits 相同。
transposeX is true, transposeWeight is false, and groupType is 2.: transposeX 为 true，transposeWeight 为 false，groupType 为 2。
tuningConfig is for stacked products of INT8 or INT4 on A2 and A3. It has up to three numbers, of which the second is 0 or 1, and the third a number of bytes or -1.: tuningConfig 用于 A2 和 A3 上 INT8 或 INT4 的堆叠乘法。它至多含三个数，第二个为 0 或 1，第三个为字节数或 -1。
updateType is 0 and lseOut is null, or it is 1 and lseOut is not.: updateType 为 0 且 lseOut 为空指针，或为 1 且 lseOut 不是空指针。
v is not negative.: v 不为负。
vec is as long as a row of self, and out as a column.: vec 与 self 的一行等长，out 与其一列等长。
weight and scale are FLOAT.: weight 和 scale 为 FLOAT。
weight has 2 to 8 axes, and an element for each row of x.: weight 有 2 至 8 个轴，x 的每一行对应其一个元素。
weightAssistMatrix is given with INT8 times INT4 alone, where it is FLOAT and (n) for each group.: weightAssistMatrix 仅在 INT8 乘 INT4 时给出，此时为 FLOAT，每个分组的形状为 (n)。
weightQuantMode is 0 to 2, or on the 950 up to 5.: weightQuantMode 为 0 至 2；在 950 上至多为 5。
weightScale has a row like one of x, and on the 950 one for each group if there are groups.: weightScale 有一行，与 x 的一行形状相同；在 950 上若有分组，则每个分组一行。
weightScale has a row like one of x, for each group if there are groups.: weightScale 有一行，与 x 的一行形状相同；若有分组，则每个分组一行。
weightScale, activationScale, quantOffset and scaleOut are FLOAT.: weightScale、activationScale、quantOffset 和 scaleOut 为 FLOAT。
weightUk, the gammas, the sines, the cosines and the query's rope are BF16.: weightUk、各 gamma、正弦、余弦和查询的 rope 为 BF16。
x and expertIdx have two axes and as many rows. On the 950, expertIdx may have one axis.: x 和 expertIdx 有两个轴，且行数相同。在 950 上，expertIdx 可以只有一个轴。
x and expertIdx have two axes, and as many rows.: x 和 expertIdx 有两个轴，且行数相同。
x and out have 1 to 8 axes, and groupIndex one.: x 和 out 有 1 至 8 个轴，groupIndex 只有一个。
x and out have 1 to 8 axes.: x 和 out 有 1 至 8 个轴。
x and rowIdx have two axes.: x 和 rowIdx 有两个轴。
x and scales have dtypes that the page lists for this SoC.: x 和 scales 的数据类型属于文档页为本 SoC 列出的类型。
x and the smoothing are FLOAT16, and the weight INT8. The two scales are FLOAT, or INT64 and FLOAT16.: x 和平滑系数为 FLOAT16，权重为 INT8。两个缩放系数都为 FLOAT，或分别为 INT64 和 FLOAT16。
x and the weight are FLOAT16 or BF16.: x 和权重为 FLOAT16 或 BF16。
x and the weight are contiguous or transposed, but x is not transposed on the 950. quantScale, quantOffset, the bias and y are contiguous.: x 和权重是连续的或转置的，但在 950 上 x 不转置。quantScale、quantOffset、偏置和 y 是连续的。
x and the weight have one dtype.: x 与权重的数据类型相同。
x and weight have the same k.: x 与 weight 的 k 相同。
x and yOut have 2 to 8 axes and scaleOut 1 to 7. On A2 and A3, x has 2.: x 和 yOut 有 2 至 8 个轴，scaleOut 有 1 至 7 个。在 A2 和 A3 上，x 有 2 个轴。
x has 1 to 50 tensors.: x 含 1 至 50 个张量。
x has 1 to 7 axes.: x 有 1 至 7 个轴。
x has 1 to 8 axes.: x 有 1 至 8 个轴。
x has 2 axes, and as many in each tensor. With separate groups it has up to 6, but on the 950 only if the weights are quantised. A stacked weight has 3, and any other 2.: x 有 2 个轴，且其中各张量的轴数相同。各分组相互独立时至多可有 6 个，但在 950 上仅限权重已量化的情况。堆叠的权重有 3 个轴，其他权重有 2 个。
x has 2 axes, or before the 950 up to 6 with separate groups, and as many in each tensor. A stacked weight has 3, and any other 2.: x 有 2 个轴，在 950 之前各分组相互独立时至多可有 6 个，且其中各张量的轴数相同。堆叠的权重有 3 个轴，其他权重有 2 个。
x has 2 axes, or up to 6 on the 950 with separate quantised weights, and as many in each tensor. A stacked weight has 3, and any other 2.: x 有 2 个轴，在 950 上使用相互独立的量化权重时至多可有 6 个，且其中各张量的轴数相同。堆叠的权重有 3 个轴，其他权重有 2 个。
x has 2 or 3 axes.: x 有 2 或 3 个轴。
x has 2 to 8 axes, and the last is a multiple of 256.: x 有 2 至 8 个轴，最后一轴长度是 256 的倍数。
x has 2 to 8 axes.: x 有 2 至 8 个轴。
x has at least 2 axes.: x 至少有 2 个轴。
x has at most 50 tensors.: x 至多含 50 个张量。
x has from 2 to 8 axes, and gamma and rstd from 1 to 7.: x 有 2 至 8 个轴，gamma 和 rstd 有 1 至 7 个。
x has no NaN and no infinity.: x 不含 NaN 和无穷大。
x has the shape of the gradient, but twice its length along dim.: x 的形状与梯度相同，但 dim 轴的长度是其两倍。
x has two axes, the experts are a multiple of 16 and at most 256, and no token is marked as finished.: x 有两个轴，专家数是 16 的倍数且至多为 256，没有 token 被标为已结束。
x has two axes.: x 有两个轴。
x has two or three axes.: x 有两个或三个轴。
x is (k, m), the weight (k, n), the group list (groups), and yRef (groups, m, n), or before the 950 also (groups * m, n).: x 为 (k, m)，权重为 (k, n)，分组列表为 (groups)，yRef 为 (groups, m, n)，在 950 之前也可为 (groups * m, n)。
x is (k, m), the weight (k, n), the group list (groups), and yRef (groups, m, n).: x 为 (k, m)，权重为 (k, n)，分组列表为 (groups)，yRef 为 (groups, m, n)。
x is (m, k), and a weight is (k, n) for each group, where n is even and the last axis of the scale.: x 为 (m, k)，每个分组的权重为 (k, n)，其中 n 为偶数，且等于缩放系数最后一轴的长度。
x is (m, k), and the weight (groups, n, k) or in blocks (groups, ceil(k / 32), n / 16, 16, 32). weightScale is (groups, n), the group list (groups), the smoothing (k), out (m, n), and xScale (m), or (1) for pertensor.: x 为 (m, k)，权重为 (groups, n, k)，分块时为 (groups, ceil(k / 32), n / 16, 16, 32)。weightScale 为 (groups, n)，分组列表为 (groups)，平滑系数为 (k)，out 为 (m, n)，xScale 为 (m)，pertensor 时为 (1)。
x is 1 to 262144 matrices, whose sides are from 1 to 256.: x 是 1 至 262144 个矩阵，其边长为 1 至 256。
x is not empty.: x 不为空。
x is not transposed. The weights are all transposed or none is, and none is if each has its own x and out.: x 不转置。各权重或都转置，或都不转置；每个权重有自己的 x 和 out 时都不转置。
x is not transposed. The weights are all transposed or none is. Those of four bits are beside an x of FLOAT8, and are not beside one of INT8 or of 16 bits.: x 不转置。各权重或都转置，或都不转置。4 位的权重与 FLOAT8 的 x 搭配时转置，与 INT8 或 16 位的 x 搭配时不转置。
x is one tensor or one for each weight, and so is out, as splitItem says. On the 950, quantised weights each have their own x and out.: x 是单个张量，或每个权重对应一个张量；out 也是如此，由 splitItem 决定。在 950 上，量化的权重各有自己的 x 和 out。
x is transposed if the groups are along k, and only then. The weights are all transposed or none is. None is with groups along k. Nor is INT4 beside an integer x, unless the page allows it in NZ. Beside a 16-bit x, 8-bit floats always are.: 当且仅当沿 k 分组时 x 转置。各权重或都转置，或都不转置。沿 k 分组时都不转置。与整数 x 搭配的 INT4 也不转置，除非文档页允许它在 NZ 下转置。与 16 位的 x 搭配时，8 位浮点数总是转置。
x, cos, sin and out have 3 or 4 axes.: x、cos、sin 和 out 有 3 或 4 个轴。
x, cos, sin and out have 4 axes.: x、cos、sin 和 out 有 4 个轴。
x, scale and offset have dtypes that the page lists for this SoC.: x、scale 和 offset 的数据类型属于文档页为本 SoC 列出的类型。
x, the weight and yRef are ND.: x、权重和 yRef 为 ND。
x, weight and y have 2 axes, and on the 310P up to 6.: x、weight 和 y 有 2 个轴，在 310P 上至多可有 6 个。
x, weight and y have 2 axes.: x、weight 和 y 有 2 个轴。
x1 and x2 are (N, H).: x1 和 x2 为 (N, H)。
x1 and x2 are each contiguous, or a view with the last two axes swapped.: x1 和 x2 各自或是连续的，或是最后两轴互换的视图。
x1 and x2 have the same k.: x1 与 x2 的 k 相同。
x1, x2 and out have 2 to 6 axes.: x1、x2 和 out 有 2 至 6 个轴。
x1, x2, the bias and the output have the dtype of expandedX.: x1、x2、偏置和输出的数据类型与 expandedX 相同。
x1Offset is null or empty. So is yScale outside T-CG, and yOffset except with an INT32 x2.: x1Offset 为空指针或空张量。T-CG 以外的 yScale 也是如此；除 x2 为 INT32 外，yOffset 也是如此。
x1Offset is reserved and null.: x1Offset 是预留参数，且为空指针。
x1Scale is null only in T-C, whose factors are HIFLOAT8.: x1Scale 仅在 T-C 下为空指针，该模式的因子为 HIFLOAT8。
x2 and the outputs have the shape of x1, which has 1 to 8 axes.: x2 和各输出的形状与 x1 相同，x1 有 1 至 8 个轴。
x2 comes only with x1, and a bias only with expert indices.: 给出 x2 时须有 x1，给出偏置时须有专家索引。
x2 has a format that the page lists for this SoC.: x2 的格式属于文档页为本 SoC 列出的格式。
x2 has no batch if it has four bits, outside mx and the 950's K-C. Nor has x1, outside the 950's INT4 T-C.: 在 mx 和 950 的 K-C 以外，4 位的 x2 没有批次。在 950 的 INT4 T-C 以外，此时 x1 也没有批次。
x2 has no batch if it has four bits, outside mx. Nor has x1, unless both are INT4 with scales of one axis.: 在 mx 以外，4 位的 x2 没有批次。此时 x1 也没有批次，除非两者都为 INT4 且缩放系数只有一个轴。
x2 is NZ.: x2 为 NZ。
x2, gamma, yOut and xOut have the dtype of x1.: x2、gamma、yOut 和 xOut 的数据类型与 x1 相同。
x2, yOut and xOut have the shape of x1.: x2、yOut 和 xOut 的形状与 x1 相同。
x2Offset is (1) or (n), and in K-G has the shape of x2Scale.: x2Offset 为 (1) 或 (n)，在 K-G 下形状与 x2Scale 相同。
x2Offset is (1) or (n).: x2Offset 为 (1) 或 (n)。
x2Ref has the shape of x1Ref, and gamma that of its last axes.: x2Ref 的形状与 x1Ref 相同，gamma 的形状与其最后若干轴相同。
xOptional has the shape of dy.: xOptional 的形状与 dy 相同。
xQuantMode is pertoken or pertensor. Without xScale it is the first, and with an INT64 scale the second.: xQuantMode 为 pertoken 或 pertensor。没有 xScale 时为前者，缩放系数为 INT64 时为后者。
xScale is (m), and weightScale (n) for each group, or with dequantMode 1 (blocks, n), where the blocks divide k. In mx they are (m, ceil(k / 64), 2) and (ceil(k / 64), n, 2).: xScale 为 (m)，每个分组的 weightScale 为 (n)，dequantMode 为 1 时为 (blocks, n)，其中块数整除 k。在 mx 下，两者为 (m, ceil(k / 64), 2) 和 (ceil(k / 64), n, 2)。
xScale is (m), and weightScale is (groups, n), or for INT4 also (groups, blocks, n), where the blocks divide k.: xScale 为 (m)，weightScale 为 (groups, n)，INT4 时也可为 (groups, blocks, n)，其中块数整除 k。
yOffset is given with an INT8 x1 and an INT32 x2 alone, where it is a contiguous ND tensor of FLOAT, of shape (n). On the 950 an empty one counts as null.: yOffset 仅在 x1 为 INT8 且 x2 为 INT32 时给出，此时是 FLOAT 的连续 ND 张量，形状为 (n)。在 950 上，空的 yOffset 视同空指针。
yScale is given in T-CG alone, where it is a contiguous ND tensor of UINT64 or INT64, of shape (1, n).: yScale 仅在 T-CG 下给出，此时是 UINT64 或 INT64 的连续 ND 张量，形状为 (1, n)。
yScaleOut has a listed dtype.: yScaleOut 为列出的数据类型。
zeroPoints has a dtype that the page lists for this SoC.: zeroPoints 的数据类型属于文档页为本 SoC 列出的类型。
