import json
import re
from pathlib import Path

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

import tensile_triton as tt
from tensile_triton.problem import plain_problem
from tensile_triton.workloads import Usage, WorkloadError, WorkloadWarning, describe, read_workloads, reading

ROOT = Path(__file__).parent.parent
BF16, F16, F32, F8 = torch.bfloat16, torch.float16, torch.float32, torch.float8_e4m3fn
F4 = torch.float4_e2m1fn_x2


@pytest.fixture
def read(tmp_path):
    def read(*contents):
        paths = [tmp_path / f"file{at}.txt" for at in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_workloads(paths)

    return read


def t(*shape, dtype=BF16):
    return torch.empty(shape, dtype=dtype, device="meta")


CLEAN = "name,m,n,k,batch,layout,dtype,calls\nqkv,32,6144,4096,1,NT,bfloat16,3\nscores,64,48,16,8,TN,float16,1\n"
LISTED = "- {name: qkv, m: 32, n: 6144, k: 4096, layout: NT, calls: 3}\n"
LISTED += "- name: scores\n  m: 64\n  n: 48\n  k: 16\n  batch: 8\n  layout: TN\n  dtype: fp16\n"
SAVED = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", " | "),
    "Markdown": "".join(f"|{line}|\n" for line in CLEAN.replace("calls", "calls :--,---").split()).replace(",", "|"),
    "aligned with spaces": "  " + CLEAN.replace(",", "   "),
    "padded": CLEAN.replace(",", " , "),
    "quoted": re.sub(r"[^,\n]+", r'"\g<0>"', CLEAN),
    "letter case": CLEAN.swapcase().replace("QKV", "qkv").replace("SCORES", "scores"),
    "from Windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "from an old Mac": CLEAN.replace("\n", "\r"),
    "title": 'sep=,\nShapes by m n k: "draft,,\n,,,\n' + CLEAN,
    "title like YAML": "Model: llama\n" + CLEAN,
    "comments and gaps": "# m,n,k\n" + CLEAN.replace("3\n", "3\n\n,,,,,,,\n# attention\n") + "  \n",
    "header again": CLEAN.replace("3\n", "3\n" + CLEAN.split()[0] + "\n"),
    "margins": "".join(f",{line},,\n" for line in CLEAN.split()),
    "thousands": CLEAN.replace("6144", '"6,144"').replace("4096", "4\u202f096"),
    "as floats": CLEAN.replace("6144", "6144.0").replace(",8,", ",8.00,"),
    "other words": CLEAN.replace("batch", "Batch size").replace("calls", "call_count").replace("bfloat16", "BF16"),
    "defaults": CLEAN.replace("1,NT,bfloat16", ",NT,").replace("float16,1", "torch.half"),
    "notes": CLEAN.replace("calls", "calls,notes").replace(",3\n", ',3,"one,\n""two"""\n'),
    "YAML": LISTED,
    "YAML under a key": "# mine\nversion: 1\nproblems:\n" + LISTED,
    "YAML in capitals": "---\n" + LISTED.replace(" m:", " M:").replace(" n:", " N:").replace(" k:", " K:"),
    "YAML with leading zeros": LISTED.replace("m: 32", "m: 032").replace("calls: 3", "calls: 3, suite: ~"),
    "YAML joined": "---\n" + LISTED.replace("}\n", "}\n---\n"),
    "YAML with a merge": LISTED.replace("  batch: 8\n", "  <<: {batch: 8, m: 1}\n"),
}


@pytest.mark.parametrize("text", [CLEAN, *SAVED.values()], ids=["clean", *SAVED])
def test_a_list_as_people_save_it(text, read):
    assert list(read(text).items()) == [
        (plain_problem(32, 6144, 4096, 1, "NT"), Usage(3, "qkv")),
        (plain_problem(64, 48, 16, 8, "TN", "float16"), Usage(1, "scores")),
    ]


BENCH = "hipblaslt-bench -m 48 -n 32 -k 64 "
LINEAR = BENCH + "--transA T -r bf16_r "
LOGGED = (
    "hipblaslt-bench --api_method c -m 48 -n 32 -k 64 --lda 64 --ldb 64 --ldc 48 --ldd 48  --stride_a 0 --stride_b 0"
    "  --alpha 1.000000 --beta 0.000000 --transA T --transB N --batch_count 1 --scaleA 0 --scaleB 0 --a_type bf16_r"
    " --b_type bf16_r --c_type bf16_r --d_type bf16_r --scale_type f32_r --bias_type f32_r  --compute_type f32_r"
    " --algo_method index --solution_index -1 --activation_type none --flush --not_yet_invented 3 4"
)
MAPPING = "- {function: matmul, M: 48, N: 32, K: 64, transA: T, transB: N, a_type: bf16_r, b_type: bf16_r, "
MAPPING += "d_type: bf16_r, bias_vector: false, compute_type: c_f32_r, call_count: 7}"
ROW = "m,n,k,layout,{}\n32,48,64,NT,{}".format
X, W, ONE = t(32, 64), t(48, 64).T, t(dtype=F32)
X8, W8 = X.to(F8), W.to(F8)
VECTORS = {"scale_a": t(32, 1, dtype=F32), "scale_b": t(1, 48, dtype=F32)}


def call(a=X, b=W, **arguments):
    return {"a": a, "b": b, **arguments}


def quantised(a_type, b_type, scaling, m, n, k):
    a, scale_a = tt.quantize(torch.ones(m, k), a_type, scaling, "a")
    b, scale_b = tt.quantize(torch.ones(k, n), b_type, scaling, "b")
    return call(a, b, scale_a=scale_a, scale_b=scale_b)


CALLS = {
    LOGGED: call(),
    MAPPING: call(),
    f"starting: model\n{MAPPING}\ndone": call(),
    "- M: 48\n  N: 32\n  K: 64\n  transA: T\n  transB: N\n  precision: bf16_r": call(),
    "- {function: matmul, M: 48, N: 32, K: 64, transA: T, a_type: bf16_r}": call(),
    BENCH + "--transA T --a_type f8_r": call(X.half(), W8),
    "hipblaslt-bench --transA N": call(t(128, 128, dtype=F16), t(128, 128, dtype=F16)),
    "$ ./hipblaslt-bench --sizem=48 --sizen 32 \\\n --sizek 64 --transA t --precision bf16_r | tail -n 1": call(),
    BENCH + "--transB T -r bf16_r": call(t(64, 32).T, t(64, 48)),
    LINEAR + "--lda 72 --ldb 80 --ldd 56": call(t(32, 80)[:, :64], t(48, 72)[:, :64].T, out=t(32, 56)[:, :48]),
    LINEAR + "--lda 1": call(),
    LINEAR + "--batch_count 3 --stride_a 0 --stride_b 2560": call(t(3, 40, 64)[:, :32], t(3, 48, 64).mT),
    LINEAR + "--batch_count 3 --stride_a 0 --any_stride": call(t(3, 32, 64)),
    LINEAR + "--alpha -0.5 --beta 1 --c_type f32_r": call(alpha=2, c=t(32, 48, dtype=F32)),
    LINEAR + "--beta 2 --ldc 64": call(beta=2, c=t(32, 64)[:, :48]),
    LINEAR + "--bias_vector --bias_type f32_r --activation_type gelu --use_e --lde 64": call(
        bias=t(48, dtype=F32), activation="gelu_tanh", aux=t(32, 64)[:, :48]
    ),
    LINEAR + "--scaleAlpha_vector --activation_type relu": call(alpha_vector=t(48, dtype=F32), activation="relu"),
    LINEAR + "-r f32_r --compute_type xf32_r": call(X.float(), W.float(), precision="tf32"),
    LINEAR + "--a_type f8_r --b_type bf8_r --scaleA 2 --scaleB 1 --scaleD 1 --amaxD": call(
        X.to(torch.float8_e5m2), W8, scale_a=ONE, scale_b=VECTORS["scale_b"], scale_d=ONE, amax=ONE
    ),
    LINEAR + "--a_type f8_r --b_type f8_r --scaleA v --scaleB v --scaleD": call(
        X.to(torch.float8_e4m3fnuz), W.to(torch.float8_e4m3fnuz), **VECTORS, scale_d=ONE
    ),
    LINEAR + "-r i8_r --d_type i32_r --compute_type i32_r": call(X.char(), W.char()),
    LINEAR + "-r f64_r --compute_type f64_r": call(X.double(), W.double()),
    LINEAR + "-r f32_c --transA C": call(X.cfloat(), W.cfloat().conj()),
    LINEAR + "--transA C": call(),
    LINEAR + "-r f32_r --compute_type f32_bf16_r": call(X.float(), W.float(), compute_dtype=BF16),
    LINEAR + "-r f16_r --compute_type f16_r": call(
        X.half(), W.half(), options=tt.Options(high_precision_accumulate=False)
    ),
    LINEAR + "--a_type f8_r --compute_input_typeB f8_r --scaleB 1": call(b=W8, compute_dtype=(F8, F8), scale_a=ONE),
    LINEAR + "--gradient --activation_type gelu --use_e --bias_vector --bias_source d": call(
        gradient=True, activation="gelu_tanh", aux=t(32, 48), bias_grad=t(48)
    ),
    LINEAR + "--gradient --bias_vector --bias_source a": call(gradient=True, bias_grad=t(48), bias_grad_source="b"),
    LINEAR + "--gradient --bias_vector --bias_source b": call(gradient=True, bias_grad=t(32), bias_grad_source="a"),
    LINEAR + "--a_type f4_r --b_type f8_r --lda 64 --scaleA 3 --scaleB 3": quantised(F8, F4, "mx", 32, 48, 64),
    LINEAR + "-m 40 -k 72 --swizzleA --batch_count 2": call(t(2, 32, 72), tt.swizzle(t(2, 72, 40), "b")),
    "GemmTunableOp_c10::complex<double>_NC,nc_48_32_64": call(t(64, 32).cdouble().mH, t(64, 48).cdouble()),
    "GemmTunableOp_double_TN,tn_48_32_64": call(X.double(), W.double()),
    "GemmTunableOp_BFloat16_TN,tn_48_32_64_ld_64_64_48": call(),
    "Validator,PT_VERSION,2.4.0\nGemmTunableOp_BFloat16_TN,tn_48_32_64,Gemm_Hipblaslt_1219,0.03": call(),
    f'"GemmTunableOp_BFloat16_TN";"tn_48_32_64";Default;0,03;{MAPPING}': call(),
    "GemmTunableOp_tf32_NT,nt_48_32_64_ld_56_40_48": call(
        t(64, 40, dtype=F32)[:, :32].T, t(64, 56, dtype=F32)[:, :48], precision="tf32"
    ),
    "GemmAndBiasTunableOp_Half_TN,tn_48_32_64_ld_64_64_48": call(X.half(), W.half(), bias=t(48, dtype=F16)),
    "GemmStridedBatchedTunableOp_BFloat16_NN,nn_48_32_64_B_5_ld_48_64_48": call(t(5, 32, 64), t(5, 64, 48)),
    "ScaledGemmTunableOp_Float8_e4m3fn_Float8_e5m2_Half_TN,tn_48_32_64_ld_64_64_48_rw_0_bias_None": call(
        X.to(torch.float8_e5m2), W8, scale_a=ONE, scale_b=ONE, out_dtype=F16
    ),
    "ScaledGemmTunableOp_Float8_e4m3fn_Float8_e4m3fn_BFloat16_TN,tn_48_32_64_ld_64_64_48_rw_1_bias_BFloat16": call(
        X8, W8, **VECTORS, bias=t(48)
    ),
    "m,n,k\n32,48,64": call(b=t(64, 48)),
    "{m: 32, n: 48, k: 64, layout: nt, bias: yes, activation: gelu}": call(bias=t(48), activation="gelu"),
    "m,n,k,layout,dtype,scaling\n32,300,400,NT,e4m3,block": quantised(F8, F8, "block", 32, 300, 400),
    ROW("dtype,scaling", "fp4,mx"): quantised(F4, F4, "mx", 32, 48, 64),
    ROW("dtype,out_dtype,bias", "int8,int32,1"): call(X.char(), W.char(), bias=t(48, dtype=F32)),
    ROW("kernel_language", "Portable"): call(options=tt.Options(kernel_language="portable")),
    ROW("groups", "5"): call(b=t(5, 48, 64).mT, offs=t(5, dtype=torch.int32)),
    ROW("groups,ragged", "5,k"): call(offs=t(5, dtype=torch.int32)),
    ROW("dtype,precision", "fp32,tf32"): call(X.float(), W.float(), precision="tf32"),
    ROW("dtype,scaling,fast_accum,out_dtype", "e4m3,vector,TRUE,f32"): call(
        X8, W8, **VECTORS, fast_accum=True, out_dtype=F32
    ),
    ROW("dtype,dtype_b,scaling", "e4m3,e5m2,tensor"): call(X8, W.to(torch.float8_e5m2), scale_a=ONE, scale_b=ONE),
}


@pytest.mark.parametrize(("text", "arguments"), CALLS.items(), ids=range(len(CALLS)))
def test_a_line_makes_the_problem_that_the_call_makes(text, arguments, read):
    assert list(read(text)) == [tt.plan(**arguments).problem]


@pytest.mark.parametrize("text", [text for text in CALLS if text.startswith(("m,", "{m"))])
def test_a_description_reads_back(text, read):
    workload = read(text)
    assert read(json.dumps([describe(*item) for item in workload.items()], indent=2)) == workload


@settings(max_examples=40)
@given(sizes=st.tuples(*[st.sampled_from([1, 2, 24])] * 4), layout=st.sampled_from(["NN", "NT", "TN", "TT"]))
def test_every_kind_agrees_even_where_a_size_is_one(sizes, layout, tmp_path_factory):
    (m, n, k, batch), (first, second) = sizes, layout
    a, b = t(batch, m, k) if first == "N" else t(batch, k, m).mT, t(batch, k, n) if second == "N" else t(batch, n, k).mT
    path = tmp_path_factory.getbasetemp() / "sizes"
    for text in (
        f"m,n,k,batch,layout\n{m},{n},{k},{batch},{layout}",
        f"hipblaslt-bench -m {n} -n {m} -k {k} --batch_count {batch} --transA {second} --transB {first} -r bf16_r",
        f"GemmStridedBatchedTunableOp_BFloat16_{second}{first},{layout[::-1].lower()}_{n}_{m}_{k}_B_{batch}",
    ):
        path.write_text(text)
        ((problem, usage),) = read_workloads([path]).items()
        assert problem == tt.plan(a, b).problem
        expected = {"m": m, "n": n, "k": k, "batch": batch, "layout": layout, "dtype": "bfloat16", "calls": 1}
        assert describe(problem, usage) == expected


def test_a_description_tells_problems_apart(read):
    rows = [describe(*item) for item in read("\n".join(text for text in CALLS if text.startswith(BENCH))).items()]
    assert len(rows) == len(set(map(json.dumps, rows))) > 10


def test_calls_add_up_across_lines_and_files(read):
    log = f"loading\n{LOGGED}\n[rank 1] {LOGGED}\nepoch 1\n\x1b[32m{LINEAR.strip()}\x1b[0m\n".encode() + b"\xff\n"
    workload = read("m,n,k,layout,suite\n8,8,8,NN,a\n32,48,64,NT,b\n8,8,8,NN,c", log, MAPPING)
    assert list(workload.values()) == [Usage(2, suite="a"), Usage(11, suite="b")]


@pytest.mark.parametrize(
    "other",
    [
        LINEAR + "--a_type f6_r",
        LINEAR + "-m 0",
        LINEAR + "--scaleA 1001",
        LINEAR + "--batch_count 2 --stride_d 0 --any_stride",
        LINEAR + "--activation_type new",
        "NewTunableOp_Half_NN,nn_1",
    ],
)
def test_what_cannot_be_computed_is_reported(other, read):
    with pytest.warns(WorkloadWarning, match=r"file0.txt: left out 2 .* line 2: "):
        assert list(read(f"{LINEAR}\n{other}\n{other}\n{LINEAR}").values()) == [Usage(2)]
    with pytest.raises(WorkloadError, match=r"line 1: .* no other line"):
        read(other)


def test_a_group_gives_its_members(read):
    workload = read(LINEAR + "-m 16 -n 8 -k 64 -m 48 -n 0 -k 64 -m 48 -n 32 -k 64 --grouped_gemm")
    assert workload == {tt.plan(X, W).problem: Usage(2), plain_problem(8, 16, 64, layout="NT"): Usage(1)}


def test_a_row_of_totals_is_not_a_problem(read):
    with pytest.warns(WorkloadWarning, match="line 4: it is a row of totals"):
        assert read(CLEAN + "Total,96,6192,4112,9,,,4") == read(CLEAN)


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}, *a{i}, *a{i}]\n" for i in range(40))
REFUSED = [
    ("", ": it is empty"),
    ("m,n,k\n", ": it lists no product"),
    ("1,2,3", "line 1: no header names"),
    ("Shapes\nm,n,depth\n1,2,3", "line 2: the column k is missing"),
    ("m,n,k,M\n1,2,3,4", "line 1: m is given twice"),
    ("m,n,k,layuot\n1,2,3,NT", "line 1: .* did you mean layout"),
    ("m,n,k,transA\n1,2,3,T", "line 1: .* give a layout"),
    ("m,n,k,transpose_b\n1,2,3,yes", "line 1: .* give a layout"),
    ("m,n,k\n1,2,3\n\n1,2", "line 4: k is missing"),
    ("m,n,k\n1,4,096,3", "line 2: the row has 4 cells"),
    ('m,n,k,name\n1,2,3,"x\n4,5,6,y\n', "line 2: a quotation mark"),
    ("m;n;k\n1;2;4,000", "line 2: k is 4,000"),
    *[(f"m,n,k\n{size},2,3", "line 2: m must be a whole") for size in ("0", "-1", "6.144", "1.3E+05", "#REF!", 2**31)],
    ("m,n,k\n1,2," + "9" * 5000, "line 2: k must be a whole"),
    (CLEAN.replace("TN", "TX"), "line 3: layout must be one of"),
    (CLEAN.replace(",float16", ",fp17"), "line 3: dtype 'fp17'"),
    (CLEAN.encode("utf-16"), "line 1: this is not UTF-8"),
    (ROW("activation", "exec(1)"), "line 2: activation must be one of"),
    (ROW("groups,batch", "4,2"), "line 2: batch must be 1"),
    (ROW("bias", "maybe"), "line 2: bias must be true or false"),
    (LISTED.replace("  k: 16\n", ""), "line 2: k is missing"),
    (LISTED.replace("m: 64", "m: [64, 128]"), "line 2: m must be a whole"),
    (LISTED.replace("m: 64", "m: true"), "line 2: m must be a whole"),
    (LISTED.replace("m: 64", "m: 0b_"), "line 2: m must be a whole"),
    (LISTED.replace("6144", "6,144"), "line 1: n is 6,144"),
    (LISTED + "  m: 1\n", "line 2: m is given twice"),
    (LISTED + "- [1, 2, 3]", "line 9: item 3 must be a mapping"),
    (LISTED.replace("  n: 48", " n: 48"), "line 4: "),
    ("version: 2\nproblems:\n" + LISTED, "line 1: its version is '2'"),
    ("dtype: fp16\nproblems:\n" + LISTED, "line 1: dtype belongs in each mapping"),
    ("- !!python/object/apply:os.getcwd []", "line 1: .* tag"),
    ("[" * 100_000, "line 1: .* nest"),
    (BOMB, r"line \d+: its aliases"),
    ("- name: " + "x" * 2**23, "at most 8 MiB"),
    (f"{LINEAR}\n{LINEAR} -k", "line 2: k must be a whole"),
    (LINEAR + "--transB X", "line 1: transb must be one of"),
    (LINEAR + "--a_type bf1", "line 1: a_type must be a type"),
    (f"noise\n{MAPPING[:50]}", "line 2: the mapping is cut short"),
    ("Validator,a,b\nGemmTunableOp_Half_TN,tn_48_32", "line 2: the parameters must be"),
    ("GemmTunableOp_Half_TN,nn_48_32_64", "line 1: .* differ in their transposes"),
]


@pytest.mark.parametrize(("text", "message"), REFUSED, ids=[message for _, message in REFUSED])
def test_a_bad_file_is_named_with_the_line_and_the_cause(text, message, read):
    with pytest.raises(WorkloadError, match=rf"file0\.txt.*{message}") as caught:
        read(text)
    assert isinstance(caught.value, tt.Error) and len(str(caught.value)) < 400 and "\n" not in str(caught.value)


def test_limits_and_missing_files(read, tmp_path, monkeypatch):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(reading.MAX_BYTES + 1)
    for name, message in {"huge": "at most 256 MiB", "absent": "No such file", "": "directory"}.items():
        with pytest.raises(WorkloadError, match=message):
            read_workloads([tmp_path / name])
    monkeypatch.setattr(reading, "MAX_ENTRIES", 2)
    with pytest.raises(WorkloadError, match=r"line 5: .* at most 2 different"):
        read("m,n,k\n1,1,1\n1,1,1\n2,2,2\n3,3,3")


@settings(max_examples=150)
@given(
    st.sampled_from([*SAVED.values(), *CALLS]),
    st.integers(0, 400),
    st.integers(0, 9),
    st.text('0-,:"\n{_ ', max_size=2),
)
@pytest.mark.filterwarnings("ignore::tensile_triton.workloads.WorkloadWarning")
def test_a_damaged_file_gives_problems_or_our_error(tmp_path_factory, text, start, length, inserted):
    path, start = tmp_path_factory.getbasetemp() / "damaged", start % len(text)
    path.write_text(text[:start] + inserted + text[start + length :], "utf-8")
    try:
        assert read_workloads([path])
    except WorkloadError as error:
        assert str(error).startswith(str(path))


def test_the_shipped_lists_load():
    assert [len(read_workloads([ROOT / "bench" / name])) for name in ("shapes.csv", "unseen.csv")] == [48, 52]


def test_the_examples_in_the_manual_load(read):
    examples = re.findall(r"(?s)```(?:csv|yaml|text)\n(.*?)```", (ROOT / "docs/workloads.md").read_text())
    linear = plain_problem(32, 11008, 4096, layout="NT")
    assert len(examples) == 5 and all(linear in read(example) for example in examples)
