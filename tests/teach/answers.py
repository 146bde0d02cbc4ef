"""Reading the teacher's page."""


def ladders(page):
    """Each ladder under "Show the answers": "cat cot dot dog"."""
    return [chain.text for chain in page.select("#answers .chain")]
