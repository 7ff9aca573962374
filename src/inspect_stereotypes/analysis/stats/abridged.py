"""Rows that were read from a log's summaries, which lack their whole texts.

To read a whole sample takes ten times as long, so only those that are quoted or analysed are read.
"""

import pandas as pd

# The column of such a row: a function from samples and epochs to the cells that their rows lack.
WHOLE = "whole"


def unabridged(rows: pd.DataFrame) -> pd.DataFrame:
    if WHOLE not in rows:
        return rows
    cut, rows = rows[WHOLE].dropna(), rows.drop(columns=WHOLE)
    if cut.empty:
        return rows
    keys = rows.loc[cut.index, ["sample", "epoch"]].itertuples(index=False, name=None)
    found = pd.DataFrame(cut.iloc[0](list(keys)), index=cut.index, dtype=object)
    known, is_cut = rows.reindex(columns=found.columns).astype(object), rows.index.isin(cut.index)
    cells = {
        str(name): found[name].reindex(rows.index).where(is_cut, known[name]) for name in found
    }
    return rows.assign(**cells)
