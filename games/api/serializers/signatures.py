from rest_framework import serializers

from games.models.signatures import Post
from league.api.fields import LongTextField, OptionalTextField
from league.api.serializers.base import InputSerializer

READING_HELP = (
    "The game's `reading` as the signer saw it. If the sheet has changed since, the "
    "answer is 409."
)


class SignatureInputSerializer(InputSerializer):
    post = serializers.ChoiceField(
        Post.choices, required=False, help_text="For a referee taking another's."
    )
    drawing = OptionalTextField(
        help_text=(
            "With `post`: an SVG path of `M` and `L` steps, in a box of 600 by 200."
        )
    )
    refused = serializers.BooleanField(default=False)
    note = OptionalTextField(max_length=500)
    reading = OptionalTextField(help_text=READING_HELP)


class CertificateInputSerializer(InputSerializer):
    reason = LongTextField()
    reading = OptionalTextField(help_text=READING_HELP)
