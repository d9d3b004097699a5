# loses: nothing | may be flagged
def computepay(h, r):
    if h <= 40:
        return h * r
    return h * r + (h - 40) * r / 2

hrs = input("hrs? ")
rt = input("rate? ")
print(computepay(float(hrs), float(rt)))
