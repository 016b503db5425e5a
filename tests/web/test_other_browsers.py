"""A short run of the maker and of each page in Firefox and in WebKit, through their WebDrivers."""

import os
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import wordgames
from support import tool


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = tool("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(tool("geckodriver")))


def webkit(display):
    options = webdriver.WebKitGTKOptions()
    env = os.environ | {"DISPLAY": display}
    return webdriver.WebKitGTK(
        options, webdriver.WebKitGTKService(tool("WebKitWebDriver"), env=env)
    )


@pytest.fixture(params=["firefox", "webkit"])
def driver(request):
    if request.param == "firefox":
        with firefox() as driver:
            yield driver
        return
    # WebKitGTK has no headless mode.
    command = [tool("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            with webkit(f":{screen.stdout.readline().strip()}") as driver:
                yield driver
        finally:
            screen.terminate()


def find(driver, selector):
    return driver.find_element(By.CSS_SELECTOR, selector)


def wait_for(driver, selector, text):
    script = "return document.querySelector(arguments[0])?.textContent ?? ''"
    WebDriverWait(driver, 60, 0.1).until(lambda _: text in driver.execute_script(script, selector))


def test_the_maker_and_each_page(driver, maker_address, serve):
    driver.get(maker_address)
    wait_for(driver, "#summary", "10 words")
    find(driver, "#words").send_keys(webdriver.Keys.ENTER, "toad - It hops")
    find(driver, "[name=kind][value=pack]").click()
    find(driver, "[name=style][value=classic]").click()
    wait_for(driver, "#summary", "5 puzzles")
    driver.refresh()
    wait_for(driver, "#read", "11 words")
    wait_for(driver, "#summary", "5 puzzles")

    kinds = ["search", "crossword", "fill-in", "snake", "scramble", "match", "bingo"]
    pack = wordgames.generate_pack(theme="pets", pick=9, kind=kinds, seed=1)
    pack.save("pack.html")
    Path("guess.html").write_text(wordgames.Dictionary(["ox"]).to_html())
    site = serve(Path.cwd())
    for number, (kind, puzzle) in enumerate(zip(kinds, pack, strict=True), 1):
        driver.get(f"{site}pack.html#{number}")
        wait_for(driver, "#number", f"Puzzle {number}")
        wait_for(driver, "#status", play_a_word(driver, kind, puzzle.words[0]))
    driver.get(f"{site}guess.html")
    ActionChains(driver).send_keys("ox").perform()
    wait_for(driver, "#status", "You win!")


def play_a_word(driver, kind, word):
    """Returns what the page should then say."""
    if kind in ("search", "snake"):
        cells = word.cells if kind == "snake" else [word.start, word.end]
        first, *rest = (
            find(driver, f"tr:nth-child({y + 1}) td:nth-child({x + 1})") for y, x in cells
        )
        drag = ActionChains(driver, duration=0).click_and_hold(first)
        for cell in rest:
            drag.move_to_element(cell)
        drag.release().perform()
        return f"Found {word.text}!"
    if kind == "match":
        for text in word.text, word.clue:
            driver.find_element(By.XPATH, f'//button[bdi="{text}"]').click()
        return "Yes!"
    if kind == "bingo":
        for square in driver.find_elements(By.CSS_SELECTOR, "#card > *")[:3]:
            square.click()
        return "You win!"
    find(driver, "#following").click()
    ActionChains(driver).send_keys("q", webdriver.Keys.BACKSPACE, "qq").perform()
    find(driver, "#check").click()
    return "Wrong letters: 2"
