"""The one HTML page, with the few words that must not wait for a catalogue, in every language."""

from functools import cache
from html import escape
from importlib import resources

from dragontable._core.languages import catalogue, language_codes
from dragontable._core.phrases import PLACEHOLDER

_MARK = "<!-- notices -->"
_NO_SCRIPT = '<p class="panel" lang="{{locale}}">{{no_script}}</p>'
_NOTICES = """
<div hidden data-code="{{code}}" data-name="{{name}}" lang="{{locale}}">
  <template data-notice="not-loaded">
    <main class="centred-page"><div class="panel notice">
      <h1>{{failed}}</h1><p>{{not_loaded}}</p>
      <button type="button" class="button primary">{{try_again}}</button>
    </div></main>
  </template>
  <template data-notice="too-old">
    <main class="centred-page"><div class="panel notice">
      <h1>{{too_old}}</h1><p>{{update}}</p><p>{{apple}}</p><p>{{others}}</p>
    </div></main>
  </template>
</div>"""
_KEYS = {
    "name": "language.name",
    "locale": "language.locale",
    "no_script": "failure.no-script",
    "failed": "failure.title",
    "not_loaded": "failure.not-loaded",
    "try_again": "common.try-again",
    "too_old": "too-old.title",
    "update": "too-old.update",
    "apple": "too-old.apple",
    "others": "too-old.others",
}


@cache
def page_html(base_path: str = "") -> str:
    html = resources.files("dragontable").joinpath("web", "index.html").read_text(encoding="utf-8")
    no_script, notices = (
        "".join(_in_language(code, part) for code in language_codes())
        for part in (_NO_SCRIPT, _NOTICES)
    )
    html = html.replace('="/static/', f'="{base_path}/static/')
    return html.replace(_MARK, f"<noscript>{no_script}</noscript>{notices}")


def _in_language(code: str, html: str) -> str:
    words = {name: catalogue(code)[key] for name, key in _KEYS.items()} | {"code": code}
    return PLACEHOLDER.sub(lambda place: escape(words[place[1]]), html)
