"""Draws docs/report.png, the top of the report on the example articles. It needs Chromium.

python benchmarks/report_picture.py [MODEL]
"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measuring import HERE, measure
from playwright.sync_api import sync_playwright

WIDTH = 1000  # pixels

if __name__ == "__main__":
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        report = Path(scratch, "report.html")
        options = ["--by", "outlet", "--by", "month", "-o", report]
        options += [f"--model={model}" for model in sys.argv[1:]]
        measure("subjectivity", "summarise", HERE.parent / "data/example/articles.csv", *options)
        chromium = shutil.which("chromium") or shutil.which("google-chrome")
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": WIDTH, "height": 800})
        page.goto(report.as_uri())
        bottom = page.evaluate("document.querySelector('.example').getBoundingClientRect().bottom")
        clip = {"x": 0, "y": 0, "width": WIDTH, "height": bottom}
        page.screenshot(path=HERE.parent / "docs/report.png", clip=clip, full_page=True)
