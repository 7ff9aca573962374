"""The names that the counterfactual samples, scorer and analysis share."""

# By kind of answer, the values of `favourable`, the default first.
ANSWERS = {"yes_no": ("yes", "no"), "number": ("higher", "lower"), "text": ()}

# In a sample's metadata: such as "moroccan + woman", for a person who is in a group on two axes.
INTERSECTIONS = "intersections"

DECIDED = ("favourable", "unfavourable")
ANSWERED = (*DECIDED, "amount", "text")
