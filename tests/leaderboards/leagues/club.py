from accounts.models import Player, User
from leaderboards.leagues.models import League, Membership
from tests.support.api import Api, ok


class Club:
    """A league of three: its owner, then `elder`, then `younger`."""

    def __init__(self):
        self.owner, self.elder, self.younger = (Api().sign_up() for _ in range(3))
        made = ok(self.owner.post("/leagues", {"name": "The Old Guard"}), 201)
        self.code, self.invite = made["code"], made["invite"]
        self.path = f"/leagues/{self.code}"
        ok(self.join(self.elder))
        ok(self.join(self.younger))

    def post(self, caller, action, **body):
        return caller.post(f"{self.path}/{action}", body)

    def join(self, caller):
        return self.post(caller, "join", invite=self.invite)

    def names(self, caller):
        return [member["username"] for member in ok(caller.get(self.path))["members"]]

    def owners_requests(self, caller):
        return [
            caller.patch(self.path, {"name": "Mine"}),
            caller.patch(self.path, {"owner": self.elder.username}),
            self.post(caller, "remove", username=self.younger.username),
            self.post(caller, "renew"),
            caller.delete(self.path),
        ]

    def fill_to(self, size):
        users = User.objects.bulk_create(User(username=f"extra{n}") for n in range(size - 3))
        players = Player.objects.bulk_create(Player(user=user) for user in users)
        league = League.objects.get(code=self.code)
        Membership.objects.bulk_create(Membership(league=league, player=each) for each in players)
