"""Tiny models from stanza's own trainers, laid out as `stanza.download` leaves them."""

import json
from itertools import product

NAMES = {"en": ["Ashby", "Elgin", "Carlow", "Hexham"], "zh-hans": ["北京", "上海", "南京", "西安"]}
WORDS = {"en": ("borders", "."), "zh-hans": ("邻近", "。")}
SMALL = "--hidden_dim 16 --word_emb_dim 16 --num_layers 1 --dropout 0 --word_dropout 0 --no_char --no_pretrain"
STEPS = "--max_steps 40 --eval_interval 40 --log_step 100"
ONE_TREE = [("PROPN", 2, "nsubj"), ("VERB", 0, "root"), ("PROPN", 2, "obj"), ("PUNCT", 2, "punct")]


def save_models(folder, language):
    from stanza.models import ner_tagger, parser, tagger, tokenizer

    verb, stop = WORDS[language]
    space = " " * (language == "en")
    sentences = [[first, verb, second, stop] for first, second in product(NAMES[language], repeat=2)] * 4
    trees, labels, names = (folder / f"{language}.{kind}" for kind in ("conllu", "labels", "json"))
    trees.write_text("".join(map(_conllu, sentences)))
    (text := folder / f"{language}.txt").write_text("\n\n".join(space.join(s[:3]) + stop for s in sentences))
    marks = (("0" * len(space)).join("0" * (len(word) - 1) + "1" for word in s[:3]) + "2" for s in sentences)
    labels.write_text("\n\n".join(marks))
    (folder / "mwt.json").write_text("[]")
    tags = ["S-GPE", "O", "S-GPE", "O"]
    names.write_text(json.dumps([[{"text": w, "ner": tag} for w, tag in zip(s, tags, strict=True)] for s in sentences]))

    def train(module, processor, options):
        place = f"--shorthand {language}_tiny --save_dir {folder / language / processor} --save_name tiny.pt --cpu"
        module.main(f"{place} {options}".split())

    files = f"--txt_file {text} --label_file {labels} --dev_txt_file {text} --dev_label_file {labels}"
    sizes = "--hidden_dim 16 --emb_dim 16 --steps 60 --eval_steps 60 --batch_size 8 --max_seqlen 30 --lr0 0.02"
    train(tokenizer, "tokenize", f"--lang {language} {files} --mwt_json_file {folder / 'mwt.json'} {sizes}")
    treebank = f"--lang {language} --train_file {trees} --eval_file {trees} --deep_biaff_hidden_dim 16 --lr 0.02"
    train(tagger, "pos", f"{treebank} {SMALL} {STEPS} --composite_deep_biaff_hidden_dim 8 --batch_size 16")
    train(parser, "depparse", f"{treebank} {SMALL} {STEPS} --batch_size 64 --no_checkpoint --no_second_optim")
    train(ner_tagger, "ner", f"--train_file {names} --eval_file {names} {SMALL} {STEPS} --optim adam --lr 0.02")

    processors = dict.fromkeys(("tokenize", "pos", "depparse", "ner"), "tiny")
    listing = folder / "resources.json"
    resources = json.loads(listing.read_text()) if listing.exists() else {"zh": {"alias": "zh-hans"}}
    resources[language] = {name: {"tiny": {}} for name in processors}
    resources[language]["packages"] = {"default": processors | {"lemma": "identity"}}
    listing.write_text(json.dumps(resources))
    return folder


def _conllu(words):
    rows = enumerate(zip(words, ONE_TREE, strict=True), 1)
    return "".join(f"{n}\t{w}\t{w}\t{pos}\t{pos}\t_\t{head}\t{rel}\t_\t_\n" for n, (w, (pos, head, rel)) in rows) + "\n"
