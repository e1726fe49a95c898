from tables.api.examples import add_examples

add_examples("campaigns", {"make_seat_link": {"member": "Gus"}, "cancel_seat_link": {"member": "Gus"}})
add_examples("seat_links", {"accept": {"link": "THE_LINK"}})
