"""Writes the inputs that each fuzz target starts from. usage: seeds BINARY FOLDER"""

import base64
import io
import json
import sys
import zipfile
from pathlib import Path

from loadtests.support import pictures
from loadtests.support.server import Request, Server

WORDS = ["otter", "heron", "ice cream", "snowball", "ball", "live", "evil", "café", "שלום", "4x4", "Otter"]
GAMES: list[tuple[str, dict[str, object]]] = [
    ("word-search", {"size": 8, "difficulty": "hard", "avoid": ["zap"], "effort": "quick"}),
    ("word-search", {"shape": "heart", "hiddenMessage": "Hi", "nestedWords": "separate", "effort": "quick"}),
    ("bingo", {"size": 3, "cards": 3, "winners": "single", "pattern": ["#.#", ".#.", "#.#"]}),
    ("bingo", {"variant": "90-ball", "cards": 2, "lines": 2}),
    ("bingo", {"variant": "columns", "size": 3, "numbersPerColumn": 4, "cards": 3}),
    ("scramble", {"hint": "first-letter", "wordBank": True, "language": "tr", "accents": "strip"}),
    ("crossword", {"maxSize": 7, "effort": "quick", "case": "lower"}),
]
TEXTS = [
    b"# Pond\r\n1. otter - It swims\r\n2. heron - A bird\r\n",
    b'Animals\n\nword;clue\n"ice cream";"Cold; sweet"\ncaf\xe9;Bar\n',
    "Term\tDefinition\notter\tIt swims\n".encode("utf-16"),
    b"fig, pear, plum",
    b'[{"word": "otter", "clue": "It swims"}, {"word": "heron"}]',
    b"otter\n: It swims\n\nheron\n: A bird\n",
]
CASES = Path(__file__).parents[2] / "tests/api/lists/cases"
# A query for a player's sheet, and the rest of the body for a check or a hint.
QUESTIONS = [
    b'format=json\n{"guesses":[{"start":{"row":0,"column":0},"end":{"row":0,"column":4}}]}',
    b'format=txt\n{"guesses":[{"number":1,"text":"Otter"}]}',
    b'format=svg&page=1\n{"guesses":[{"number":1,"direction":"across","text":"ot_er"}],"number":2,"index":1}',
]
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
WORKBOOK = {
    "xl/worksheets/sheet1.xml": '<worksheet><dimension ref="A1:B2"/><sheetData><row r="1">'
    '<c r="A1" t="s"><v>0</v></c><c r="B1" t="inlineStr"><is><t>clue</t></is></c></row><row r="2">'
    '<c r="A2" s="1"><v>45000.5</v></c><c r="B2" t="b"><f>1=1</f><v>1</v></c></row></sheetData></worksheet>',
    "xl/sharedStrings.xml": '<sst count="1" uniqueCount="1"><si><r><t>word</t></r></si></sst>',
    "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    "xl/workbook.xml": f'<workbook xmlns:r="{RELATIONS}"><sheets>'
    '<sheet name="List" sheetId="1" r:id="r1"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": f'<Relationships><Relationship Id="r1" Type="{RELATIONS}/worksheet" '
    'Target="worksheets/sheet1.xml"/></Relationships>',
    "_rels/.rels": f'<Relationships><Relationship Id="r1" Type="{RELATIONS}/officeDocument" '
    'Target="xl/workbook.xml"/></Relationships>',
}


def zipped_workbook() -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in WORKBOOK.items():
            archive.writestr(name, part)
    return file.getvalue()


def office_insides() -> list[bytes]:
    """The parts of a docx and an ods, and the records of an xls, which the target wraps again."""
    parts = {"table.docx": ["word/document.xml"], "looks.ods": ["mimetype", "content.xml"]}
    insides = [b"\0".join(map(zipfile.ZipFile(CASES / name).read, paths)) for name, paths in parts.items()]
    xls = (CASES / "looks.xls").read_bytes()
    return [
        *(inside.replace(b"<?xml", b"<w:x/><?xml") for inside in insides),
        xls,
        xls[xls.index(b"\x09\x08") :],
    ]


def picture_files(server: Server) -> list[bytes]:
    """Two PNGs, the JPEG that the server makes of a photograph, and the JSON of `images`."""
    plain, noisy = pictures.png(8, 1, 0), pictures.png(16, 2, 8)
    request = pictures.bingo([pictures.png(64, 3, 3)] * 9, "format=svg&sheets=player", size=3, cards=1)
    jpeg = server.send(request).ok().body.split(b"image/jpeg;base64,")[1].split(b'"')[0]
    encoded = base64.b64encode(plain).decode()
    images = {"a": encoded, "b": f"data:image/png;base64,{encoded}"}
    return [plain, noisy, base64.b64decode(jpeg), json.dumps(images).encode()]


def main() -> None:
    binary, folder = map(Path, sys.argv[1:])
    lists = [*TEXTS, zipped_workbook(), "\0".join(WORKBOOK.values()).encode(), *office_insides()]
    seeds: dict[str, list[bytes]] = {"lists": lists, "token": [], "player": [], "verify": []}
    with Server(binary) as server:
        server.send(Request("/v1/lists", zipped_workbook())).ok()
        seeds["pictures"] = picture_files(server)
        for kind, settings in GAMES:
            words = [] if "variant" in settings else WORDS
            reply = server.send(Request(f"/v1/{kind}", {"list": words, "settings": settings, "seed": 1}))
            token = base64.urlsafe_b64decode(reply.json()["token"] + "==")[:-4]
            seeds["token"].append(token)
            seeds["player"] += [question + b"\n\1\0\0\0" + token for question in QUESTIONS]
            seeds["verify"].append(reply.body)
    for target, inputs in seeds.items():
        (folder / target).mkdir(parents=True, exist_ok=True)
        for number, data in enumerate(inputs):
            (folder / target / f"seed-{number}").write_bytes(data)


if __name__ == "__main__":
    main()
